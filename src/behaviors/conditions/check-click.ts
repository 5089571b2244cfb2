import { Behavior } from '../../core/behavior.js';
import type { SceneEvent } from '../../core/event.js';
import { fieldOf } from '../shared/detail.js';
import { comesFrom, emitter } from '../shared/events.js';

export class CheckClickBehavior extends Behavior.with({
  name: 'Check click',
  role: 'condition',
  suits: ['click'],
  category: 'Conditions',
  description: 'Matches a click by its count and its node.',
  properties: {
    count: {
      type: 'number',
      min: 1,
      whole: true,
      description: '2 for a double click. By default, any.',
    },
    emitter,
  },
}) {
  override test(event: SceneEvent): boolean | undefined {
    const { count } = this.props;
    const countMatches = count === undefined || count === (fieldOf(event, 'count') ?? 1);
    return countMatches && comesFrom(event.node, this.props.emitter);
  }
}
