import { MapBehavior } from '../value/map.js';
import { SetBehavior, setProperties } from '../value/set.js';
import { chainBlock } from './chain-block.js';

export class KeyframesBehavior extends chainBlock(
  {
    name: 'Keyframes',
    category: 'Control',
    description:
      'In an animation, moves one property through some values. The block combines a map and a set.',
    properties: {
      property: setProperties.property,
      values: { type: 'stops', required: true, description: 'Two or more numbers, or colours.' },
      times: {
        type: 'numbers',
        description:
          'When each value is reached, from 0 to 1. By default, the times are evenly spaced.',
      },
      easing: {
        type: 'string',
        cosmetic: true,
        description: 'The easing curve from each value to the next.',
      },
      target: setProperties.target,
    },
  },
  ({ property, values = [0, 0], times, easing, target }) => {
    const keyTimes = times ?? values.map((_, i) => i / Math.max(1, values.length - 1));
    // The value is held before the first keyframe and after the last. A map would otherwise mark those times as out
    // of range.
    const [lead, tail] = [keyTimes[0]! > 0 ? [0] : [], keyTimes.at(-1)! < 1 ? [1] : []];
    const from = [...lead, ...keyTimes, ...tail];
    const to = [...lead.map(() => values[0]), ...values, ...tail.map(() => values.at(-1))];
    return [
      [MapBehavior, { from, to, easing }],
      property !== undefined && [SetBehavior, { property, target }],
    ];
  },
) {
  override validate(): string | undefined {
    const { values = [], times = values } = this.props;
    if (values.length < 2) return 'the keyframes need two or more values.';
    if (times.length !== values.length)
      return `there are ${values.length} values and ${times.length} times. Give one time for each value.`;
    const rising = (this.props.times ?? []).every(
      (time, i, all) => time <= 1 && (i ? time > all[i - 1]! : time >= 0),
    );
    return rising ? undefined : 'the times must rise, from 0 to 1.';
  }
}
