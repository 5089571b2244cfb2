import { MapBehavior } from '../value/map.js';
import { SetBehavior } from '../value/set.js';
import { chainBlock } from './chain-block.js';

export class KeyframesBehavior extends chainBlock(
  {
    name: 'Keyframes',
    category: 'Control',
    description: 'In an animation, moves one property through some values. It is a map and a set.',
    properties: {
      property: { type: 'string', required: true, description: 'The attribute to write.' },
      values: { type: 'stops', required: true, description: 'Two or more numbers, or colours.' },
      times: {
        type: 'numbers',
        description: 'When each value is reached, from 0 to 1. By default, evenly.',
      },
      easing: {
        type: 'string',
        cosmetic: true,
        description: 'The easing curve from each value to the next.',
      },
      target: {
        type: 'target',
        description: "The element to write to. By default, the behavior's own node.",
      },
    },
  },
  ({ property, values = [0, 0], times, easing, target }) => {
    const at = times ?? values.map((_, i) => i / Math.max(1, values.length - 1));
    // The value is held before the first keyframe and after the last. A map would otherwise mark that as out of
    // range.
    const [lead, tail] = [at[0]! > 0 ? [0] : [], at.at(-1)! < 1 ? [1] : []];
    const from = [...lead, ...at, ...tail];
    const to = [...lead.map(() => values[0]), ...values, ...tail.map(() => values.at(-1))];
    return [
      [MapBehavior, { from, to, easing }],
      property !== undefined && [SetBehavior, { property, target }],
    ];
  },
) {
  override validate(): string | undefined {
    const { values = [], times = values } = this.props;
    if (values.length < 2) return 'give it two or more values.';
    if (times.length !== values.length)
      return `it has ${values.length} values and ${times.length} times.`;
    const rising = (this.props.times ?? []).every(
      (time, i, all) => time <= 1 && (i ? time > all[i - 1]! : time >= 0),
    );
    return rising ? undefined : 'the times must rise, from 0 to 1.';
  }
}
