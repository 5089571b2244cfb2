import { Behavior } from '../../core/behavior.js';
import type { SceneEvent } from '../../core/event.js';
import { PASS } from '../../input/send-input.js';

export class PassTouchBehavior extends Behavior.with({
  name: 'Pass touch',
  role: 'action',
  suits: ['touch'],
  category: 'Actions',
  description: 'Declines the start of a touch, so that the next node under the pointer is tried.',
}) {
  override run(event: SceneEvent): void {
    event.reply(PASS);
  }
}
