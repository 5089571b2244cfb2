import { Behavior } from '../../core/behavior.js';
import type { SceneEvent } from '../../core/event.js';
import { fieldOf } from '../shared/detail.js';
import { comesFrom } from '../shared/events.js';

export class CheckTimerBehavior extends Behavior.with({
  name: 'Check timer',
  role: 'condition',
  suits: ['timer'],
  category: 'Conditions',
  description: 'Matches a timer whose time is up.',
  properties: {
    emitter: { type: 'behavior', description: 'The timer. By default, any.' },
    count: {
      type: 'number',
      min: 1,
      whole: true,
      description: 'Which round of a loop. By default, any.',
    },
  },
}) {
  override test(event: SceneEvent): boolean | undefined {
    const { count, emitter } = this.props;
    const countMatches = count === undefined || count === fieldOf(event, 'count');
    return countMatches && comesFrom(fieldOf(event, 'emitter'), emitter);
  }
}
