import type { PropsOf, Schema } from '../../core/property.js';
import type { Face } from '../../kit/instrument/face.js';
import { FacedInstrument } from '../../kit/instrument/faced-instrument.js';
import {
  instrumentMeta,
  type InstrumentProps,
  logarithmic,
} from '../../kit/instrument/properties.js';
import { BarFace } from './bar-face.js';

const properties = {
  /** How it shows the value. */
  variant: {
    type: 'enum',
    values: ['fill', 'centre-zero', 'segments', 'indicator'],
    default: 'fill',
    cosmetic: true,
  },
  /** Stands it up, with min at the bottom. */
  vertical: { type: 'boolean', cosmetic: true },
  /** How many segments it has, as that variant. */
  segments: { type: 'number', default: 20, min: 2, max: 200, whole: true, cosmetic: true },
  /** The two ends of an indicator's normal range. By default, between its limits. */
  normal: { type: 'numbers' },
  ...logarithmic,
} as const satisfies Schema;

/** A straight instrument. */
export class Bar extends FacedInstrument<InstrumentProps & PropsOf<typeof properties>, number> {
  static override readonly meta = instrumentMeta('bar', properties);

  protected createFace(): Face {
    return new BarFace(this);
  }

  protected get usualSize() {
    return this.props.vertical ? ([110, 240, 'rigid'] as const) : ([280, 84, 'rigid'] as const);
  }

  override validate(): string | undefined {
    const { normal } = this.props;
    return normal && normal.length !== 2 ? 'normal takes two numbers.' : super.validate();
  }
}
