import { Lazy } from '../../core/lazy.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { FetchingInstrument } from '../instrument/fetching-instrument.js';
import { instrumentMeta, type InstrumentProps } from '../instrument/properties.js';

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

const face = new Lazy(async () => (await import('./tank-face.js')).TankFace);

/** A vessel that is filled to its value. */
export class Tank extends FetchingInstrument<InstrumentProps & PropsOf<typeof properties>, number> {
  static override readonly meta = instrumentMeta('tank', properties);

  protected readonly faceCode = face;
  protected readonly usualSize = [160, 220] as const;
}
