import { batch } from '../../core/lifecycle.js';
import type { Value } from '../../core/reading.js';
import type { Face } from './face.js';
import { Instrument } from './instrument.js';
import type { InstrumentProps } from './properties.js';

/** An instrument that makes its face when it first runs, since a face may need its parent or its element. */
export abstract class FacedInstrument<
  P extends InstrumentProps = InstrumentProps,
  T extends Value = Value,
> extends Instrument<P, T> {
  protected abstract createFace(): Face;

  protected configured(): void {
    // Its chains must not start before it is whole.
    if (!this.face) batch(() => (this.face = this.createFace()));
  }
}
