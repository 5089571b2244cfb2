import { request } from '../core/loop.js';
import type { Sample } from './sample.js';

/** Holds samples back until the handle phase. They stay in order, and a pointer's moves merge. */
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
    for (let sample; (sample = this.#waiting.shift());) {
      this.handle(sample);
      this.#pool.push(sample);
    }
  };
}
