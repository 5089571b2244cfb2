import { Lazy } from '../../core/lazy.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { OpenInstrument } from '../instrument/open-instrument.js';
import { instrumentMeta, type InstrumentProps } from '../instrument/properties.js';

const properties = {
  /** Where its text stands. */
  textAnchor: {
    type: 'enum',
    values: ['start', 'middle', 'end'],
    default: 'middle',
    cosmetic: true,
  },
} as const satisfies Schema;

const face = new Lazy(async () => (await import('./readout-face.js')).ReadoutFace);

/** A value in figures. */
export class Readout extends OpenInstrument<InstrumentProps & PropsOf<typeof properties>> {
  static override readonly meta = instrumentMeta('readout', properties);

  protected readonly faceCode = face;
  protected readonly usualSize = [160, 76, 'rigid'] as const;
}
