import { request } from '../core/loop.js';
import type { Sample } from './sample.js';

/** Delays samples until the start of the next frame. They stay in order, and the moves of a pointer are merged. */
export class SampleQueue {
  readonly #waiting: Sample[] = [];
  readonly #pool: Sample[] = [];

  constructor(readonly handle: (sample: Sample) => void) {}

  add(sample: Sample): void {
    const { phase, pointerId } = sample;
    const last = this.#waiting.findLast(
      (earlier) => earlier.pointerId === pointerId || earlier.phase !== 'move',
    );
    if (phase === 'move' && last?.phase === 'move') Object.assign(last, sample);
    else this.#waiting.push(Object.assign(this.#pool.pop() ?? {}, sample));
    // No frame may come in a hidden tab, and a release must not depend on one.
    if (phase === 'up' || phase === 'cancel') this.flush();
    else request('handle', this.flush);
  }

  readonly flush = (): void => {
    while (this.#waiting.length) {
      const sample = this.#waiting.shift()!;
      this.handle(sample);
      this.#pool.push(sample);
    }
  };
}
