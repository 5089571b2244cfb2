import { FormatBehavior } from '../value/format.js';
import { InterpolateBehavior } from '../value/interpolate.js';
import { MapBehavior } from '../value/map.js';
import { SetBehavior } from '../value/set.js';
import { ValueBehavior } from '../value/value.js';
import { chainBlock } from './chain-block.js';

export class BindBehavior extends chainBlock(
  {
    name: 'Bind',
    category: 'Value processing',
    description:
      'The usual chain in one element: value, then map, interpolate and format where asked for, then set.',
    properties: {
      tag: { type: 'string', description: 'The tag to follow.' },
      value: { type: 'value', description: 'The value, when there is no tag.' },
      staleAfter: { type: 'timeout', min: 1, description: 'Silence that makes it stale.' },
      from: { type: 'numbers', description: 'Two or more inputs, in order.' },
      to: { type: 'stops', description: 'A number or a colour for each of those.' },
      ease: { type: 'duration', cosmetic: true, description: 'Time to reach a new value.' },
      easing: { type: 'string', cosmetic: true, description: 'The curve of that move.' },
      wrap: { type: 'number', min: 0, description: 'For values that go round, the full turn.' },
      decimals: { type: 'number', min: 0, max: 20, whole: true, description: 'Makes it text.' },
      unit: { type: 'string', description: 'Makes it text, with this after the number.' },
      property: { type: 'string', required: true, description: 'The attribute to write.' },
      target: { type: 'target', description: 'What to write to, if not its own node.' },
      noBadge: {
        type: 'boolean',
        description: 'Puts no badge on the node for a doubtful reading.',
      },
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
