import { Behavior } from '../../core/behavior.js';
import type { SceneEvent } from '../../core/event.js';
import { PASS } from '../../input/send-input.js';

export class PassTouchBehavior extends Behavior.with({
  name: 'Pass touch',
  role: 'action',
  suits: ['touch'],
  category: 'Actions',
  description: 'Declines a touch that goes down, so that the next area under it is tried.',
}) {
  override run(event: SceneEvent): void {
    event.reply(PASS);
  }
}
