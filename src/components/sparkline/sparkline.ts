import type { PropsOf, Schema } from '../../core/property.js';
import type { Face } from '../../kit/instrument/face.js';
import { OpenInstrument } from '../../kit/instrument/open-instrument.js';
import { instrumentMeta, type InstrumentProps } from '../../kit/instrument/properties.js';
import { SparklineFace } from './sparkline-face.js';

const properties = {
  /** How far back it shows. */
  span: { type: 'duration', default: 60_000, min: 1000 },
} as const satisfies Schema;

/** A value, with a small line of where it has been. */
export class Sparkline extends OpenInstrument<InstrumentProps & PropsOf<typeof properties>> {
  static override readonly meta = instrumentMeta('sparkline', properties);

  protected readonly usualSize = [240, 84, 'rigid'] as const;

  protected createFace(): Face {
    return new SparklineFace(this);
  }
}
