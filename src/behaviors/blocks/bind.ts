import type { Behavior } from '../../core/behavior.js';
import type { Configurable } from '../../core/configurable.js';
import { measurement } from '../../data/tags/tag-spec.js';
import { NamedPart } from '../../nodes/named-part.js';
import { FormatBehavior } from '../value/format.js';
import { InterpolateBehavior } from '../value/interpolate.js';
import { MapBehavior } from '../value/map.js';
import { SetBehavior, setProperties } from '../value/set.js';
import { TagFormatBehavior } from '../value/tag-format.js';
import { ValueBehavior, wrap } from '../value/value.js';
import { chainBlock } from './chain-block.js';

export class BindBehavior extends chainBlock(
  {
    name: 'Bind',
    category: 'Value processing',
    description:
      'The usual chain in one element: value, then map, interpolate and format if their attributes are set, then set. In an HTML element, shows the value as text.',
    properties: {
      tag: { type: 'string', description: 'The tag to read.' },
      value: { type: 'value', description: 'The value, when there is no tag.' },
      staleAfter: {
        type: 'timeout',
        min: 1,
        description: 'The time without a new value after which the value is stale.',
      },
      from: {
        type: 'numbers',
        description: "Two or more inputs, in order. By default, the tag's range in equal steps.",
      },
      to: { type: 'stops', description: 'A number or a colour for each input.' },
      ease: { type: 'duration', cosmetic: true, description: 'Time to reach a new value.' },
      easing: { type: 'string', cosmetic: true, description: 'The easing curve.' },
      wrap,
      decimals: {
        type: 'number',
        min: 0,
        max: 20,
        whole: true,
        description:
          "Formats the number as text, with this many decimals. Text takes the tag's by default.",
      },
      unit: {
        type: 'string',
        description:
          "Formats the number as text, followed by this unit. Text takes the tag's by default, and none leaves it out.",
      },
      format: {
        ...measurement.format,
        description:
          "Formats the number as a time, such as `h:mm:ss`. Text takes the tag's by default.",
      },
      ...setProperties,
      property: {
        type: 'string',
        description:
          'The name of the attribute to write. An HTML element needs none, and then shows the value.',
      },
    },
  },
  (
    { tag, value, staleAfter, from, to, ease, easing, wrap, decimals, unit, format, noBadge },
    bind,
  ) => {
    const { target, property } = outputOf(bind);
    const isMapped = !!(from ?? to);
    const showsTag = !!tag && !isMapped && property?.toLowerCase() === 'text';
    // A drawing has its own unit beside the number.
    const defaultUnit = (target ?? bind.node) instanceof NamedPart ? 'none' : undefined;
    return [
      [ValueBehavior, { tag, value, staleAfter }],
      isMapped && [MapBehavior, { from, to }],
      !!(ease ?? easing) && [InterpolateBehavior, { duration: ease, easing, wrap }],
      showsTag
        ? [TagFormatBehavior, { decimals, unit: unit ?? defaultUnit, format, wrap }]
        : (decimals ?? unit ?? format) !== undefined && [
            FormatBehavior,
            { decimals, unit, format, wrap },
          ],
      property !== undefined && [SetBehavior, { target, property, noBadge }],
    ];
  },
) {
  /** Only an HTML element has a property to write by default, so this mistake depends on the place. */
  override validate(): undefined {
    const isMissing = outputOf(this).property === undefined && this.props.target !== null;
    const message = 'this element needs the attribute "property".';
    this.setFault('(property)', isMissing ? { code: 'missing-attribute', message } : undefined);
  }
}

interface Output {
  readonly target: Configurable | null | undefined;
  readonly property: string | undefined;
}

function outputOf({ props, node, host }: Behavior<Output>): Output {
  const { target, property } = props;
  if (property !== undefined || target === null) return props;
  return (target ? target.defaultOutput?.() : node.defaultOutput?.(host)) ?? props;
}
