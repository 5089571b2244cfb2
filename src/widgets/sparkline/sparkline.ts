import { Lazy } from '../../core/lazy.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { OpenInstrument } from '../instrument/open-instrument.js';
import { instrumentMeta, type InstrumentProps } from '../instrument/properties.js';

const properties = {
  /** How far back it shows. */
  span: { type: 'duration', default: 60_000, min: 1000 },
} as const satisfies Schema;

const face = new Lazy(async () => (await import('./sparkline-face.js')).SparklineFace);

/** A value, with a small line of where it has been. */
export class Sparkline extends OpenInstrument<InstrumentProps & PropsOf<typeof properties>> {
  static override readonly meta = instrumentMeta('sparkline', properties);

  protected readonly faceCode = face;
  protected readonly usualSize = [240, 84, 'rigid'] as const;
}
