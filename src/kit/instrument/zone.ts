import { nodeProperties, type NodeProps } from '../../core/node.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { token } from '../../nodes/tokens.js';
import type { Instrument } from './instrument.js';
import { InstrumentOption } from './instrument-option.js';
import { fractionOn, toDisplayValue } from './settings.js';

const properties = {
  /** The value at which the zone starts. By default, min. */
  from: { type: 'number' },
  /** The value at which the zone ends. By default, max. */
  to: { type: 'number' },
  /** A CSS colour. */
  color: { type: 'color', default: token('line') },
} as const satisfies Schema;

/** A coloured band on a scale. */
export class Zone extends InstrumentOption<NodeProps & PropsOf<typeof properties>> {
  static override readonly meta = {
    kind: 'zone',
    properties: { ...nodeProperties, ...properties },
  };

  /** @internal */
  override placementError(): string | undefined {
    const isAccepted = (this.parent as Partial<Instrument> | undefined)?.definition?.acceptsZones;
    return isAccepted ? undefined : 'a zone belongs directly in a <cgi-gauge> or a <cgi-bar>.';
  }
}

/** A coloured section of a scale. `from` and `to` are fractions of the scale, from 0 to 1. */
export interface Band {
  readonly from: number;
  readonly to: number;
  readonly color: string;
}

export function zonesOf({ childObjects, settings }: Instrument): Band[] {
  const fractionOf = (value: number | undefined, fallback: number) =>
    value === undefined ? fallback : fractionOn(settings, toDisplayValue(settings, value));
  return childObjects
    .filter(
      (object): object is Zone =>
        object instanceof Zone && !object.fault && !object.props.hidden && !object.blank,
    )
    .map(({ props: { from, to, color } }) => ({
      from: fractionOf(from, 0),
      to: fractionOf(to, 1),
      color,
    }));
}
