import type { PropsOf, Schema } from '../../core/property.js';
import type { Face } from '../../kit/instrument/face.js';
import { FacedInstrument } from '../../kit/instrument/faced-instrument.js';
import { instrumentMeta, type InstrumentProps } from '../../kit/instrument/properties.js';
import { TankFace } from './tank-face.js';

const properties = {
  /** The shape of the vessel. */
  variant: {
    type: 'enum',
    values: ['dished', 'flat', 'open', 'cone', 'horizontal', 'sphere'],
    default: 'dished',
    cosmetic: true,
    alias: 'shape',
  },
} as const satisfies Schema;

/** A vessel that is filled to its value. */
export class Tank extends FacedInstrument<InstrumentProps & PropsOf<typeof properties>, number> {
  static override readonly meta = instrumentMeta('tank', properties);

  protected readonly usualSize = [160, 220] as const;

  protected createFace(): Face {
    return new TankFace(this);
  }
}
