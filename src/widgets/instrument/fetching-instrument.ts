import type { Lazy } from '../../core/lazy.js';
import { batch } from '../../core/lifecycle.js';
import type { Value } from '../../core/reading.js';
import { Caption } from '../../nodes/caption.js';
import { assign, captionFor, type Face } from './face.js';
import { Instrument } from './instrument.js';
import type { InstrumentProps } from './properties.js';

type FaceCode = Lazy<new (instrument: never) => Face>;

/** An instrument that judges from the start, and fetches its face when the first of its kind runs. */
export abstract class FetchingInstrument<
  P extends InstrumentProps = InstrumentProps,
  T extends Value = Value,
> extends Instrument<P, T> {
  protected abstract readonly faceCode: FaceCode;

  protected configured(): void {
    const kind = this.face ? undefined : this.fetched(this.faceCode);
    // Its chains must not start before it is whole.
    if (kind) batch(() => (this.face = new kind(this as never)));
    else if (this.faceCode.problem) this.face ??= this.#standIn();
  }

  /** An empty box would not be missed. */
  #standIn(): Face {
    const caption = new Caption();
    this.body.append(caption);
    return {
      layOut: ({ width, height }) =>
        assign(caption, { x: width / 2, y: height / 2, maxWidth: width }),
      show: (condition) => assign(caption, captionFor(condition, false)),
    };
  }
}
