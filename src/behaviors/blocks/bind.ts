import { FormatBehavior } from '../value/format.js';
import { InterpolateBehavior } from '../value/interpolate.js';
import { MapBehavior } from '../value/map.js';
import { SetBehavior, setProperties } from '../value/set.js';
import { ValueBehavior, wrap } from '../value/value.js';
import { chainBlock } from './chain-block.js';

export class BindBehavior extends chainBlock(
  {
    name: 'Bind',
    category: 'Value processing',
    description:
      'The usual chain in one element: value, then map, interpolate and format if their attributes are set, then set.',
    properties: {
      tag: { type: 'string', description: 'The tag to read.' },
      value: { type: 'value', description: 'The value, when there is no tag.' },
      staleAfter: {
        type: 'timeout',
        min: 1,
        description: 'The time without a new value after which the value is stale.',
      },
      from: { type: 'numbers', description: 'Two or more inputs, in order.' },
      to: { type: 'stops', description: 'A number or a colour for each input.' },
      ease: { type: 'duration', cosmetic: true, description: 'Time to reach a new value.' },
      easing: { type: 'string', cosmetic: true, description: 'The easing curve.' },
      wrap,
      decimals: {
        type: 'number',
        min: 0,
        max: 20,
        whole: true,
        description: 'Formats the number as text, with this many decimals.',
      },
      unit: { type: 'string', description: 'Formats the number as text, followed by this unit.' },
      ...setProperties,
    },
  },
  ({ tag, value, staleAfter, from, to, ease, easing, wrap, decimals, unit, ...set }) => [
    [ValueBehavior, { tag, value, staleAfter }],
    (from ?? to) && [MapBehavior, { from, to }],
    !!(ease ?? easing) && [InterpolateBehavior, { duration: ease, easing, wrap }],
    (decimals ?? unit) !== undefined && [FormatBehavior, { decimals, unit, wrap }],
    set.property !== undefined && [SetBehavior, set],
  ],
) {}
