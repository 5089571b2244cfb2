import { Behavior } from '../../core/behavior.js';
import type { SceneEvent } from '../../core/event.js';
import { fieldOf } from '../shared/detail.js';
import { comesFrom, emitter } from '../shared/events.js';

export class CheckClickBehavior extends Behavior.with({
  name: 'Check click',
  role: 'condition',
  suits: ['click', 'long-click'],
  category: 'Conditions',
  description: 'Matches a click by its count, its length and its node.',
  properties: {
    count: {
      type: 'number',
      min: 1,
      whole: true,
      description: '2 for a double click. By default, any.',
    },
    length: {
      type: 'enum',
      values: ['short', 'long'],
      description:
        "A press is long once it has lasted for the scene's long-click-time. By default, any.",
    },
    emitter,
  },
}) {
  override validate(): string | undefined {
    return this.props.length && this.node?.kind === 'control'
      ? 'length: a control does not time its clicks. Put the handler in a <button> or a touchable node.'
      : undefined;
  }

  override test(event: SceneEvent): boolean | undefined {
    const { count, length } = this.props;
    const countMatches = count === undefined || count === (fieldOf(event, 'count') ?? 1);
    const lengthMatches = !length || (length === 'long') === !!fieldOf(event, 'long');
    return countMatches && lengthMatches && comesFrom(event.node, this.props.emitter);
  }
}
