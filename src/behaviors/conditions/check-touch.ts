import { Behavior } from '../../core/behavior.js';
import type { SceneEvent } from '../../core/event.js';
import { fieldOf } from '../shared/detail.js';
import { comesFrom, emitter } from '../shared/events.js';

export class CheckTouchBehavior extends Behavior.with({
  name: 'Check touch',
  role: 'condition',
  suits: ['touch'],
  category: 'Conditions',
  description: 'Matches a touch by its phase and its node.',
  properties: {
    phase: {
      type: 'enum',
      values: ['down', 'move', 'up', 'cancel'],
      description: 'The phase of the touch. By default, any.',
    },
    emitter,
  },
}) {
  override test(event: SceneEvent): boolean | undefined {
    const { phase } = this.props;
    return (
      (!phase || phase === fieldOf(event, 'phase')) && comesFrom(event.node, this.props.emitter)
    );
  }
}
