import { nodeProperties, type NodeProps } from '../../core/node.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { token } from '../../nodes/tokens.js';
import type { Instrument } from './instrument.js';
import { InstrumentOption } from './instrument-option.js';
import { fractionOn, shownIn } from './settings.js';

const properties = {
  /** Where it starts. By default, at min. */
  from: { type: 'number' },
  /** Where it ends. By default, at max. */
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
    const fits = (this.parent as Partial<Instrument> | undefined)?.definition?.acceptsZones;
    return fits ? undefined : 'a zone belongs directly in a <cgi-gauge> or a <cgi-bar>.';
  }
}

/** A coloured stretch of a scale, from 0 to 1. */
export interface Band {
  readonly from: number;
  readonly to: number;
  readonly color: string;
}

export function zonesOf({ childObjects, settings }: Instrument): Band[] {
  const place = (value: number | undefined, end: number) =>
    value === undefined ? end : fractionOn(settings, shownIn(settings, value));
  return childObjects
    .filter(
      (object): object is Zone =>
        object instanceof Zone && !object.fault && !object.props.hidden && !object.blank,
    )
    .map(({ props: { from, to, color } }) => ({ from: place(from, 0), to: place(to, 1), color }));
}
