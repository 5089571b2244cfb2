import type { PropsOf, Schema } from '../../core/property.js';
import type { Face } from '../../kit/instrument/face.js';
import { OpenInstrument } from '../../kit/instrument/open-instrument.js';
import { instrumentMeta, type InstrumentProps } from '../../kit/instrument/properties.js';
import { ReadoutFace } from './readout-face.js';

const properties = {
  /** Where its text stands. */
  textAnchor: {
    type: 'enum',
    values: ['start', 'middle', 'end'],
    default: 'middle',
    cosmetic: true,
  },
} as const satisfies Schema;

/** A value in figures. */
export class Readout extends OpenInstrument<InstrumentProps & PropsOf<typeof properties>> {
  static override readonly meta = instrumentMeta('readout', properties);

  protected readonly usualSize = [160, 76, 'rigid'] as const;

  protected createFace(): Face {
    return new ReadoutFace(this);
  }
}
