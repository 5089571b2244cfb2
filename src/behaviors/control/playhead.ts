import { now } from '../../core/clock.js';

/** A position that moves at a steady rate between two ends, and needs no frames to do so. */
export class Playhead {
  #from = 0;
  #since = 0;
  /** The change of position in one millisecond. */
  #rate = 0;
  #ends: readonly [number, number] = [0, 1];

  get position(): number {
    const [low, high] = this.#ends;
    return Math.min(high, Math.max(low, this.#from + this.#rate * (now() - this.#since)));
  }

  /** The position at which the playhead will stop, or its start position if it never stops. */
  get goal(): number {
    const end = this.#ends[this.#rate < 0 ? 0 : 1];
    return this.#rate && Number.isFinite(end) ? end : this.#from;
  }

  /** When the playhead will reach an end, as a value of `now()`. */
  get due(): number {
    const end = this.#ends[this.#rate < 0 ? 0 : 1];
    return this.#rate ? this.#since + (end - this.#from) / this.#rate : Infinity;
  }

  move(from: number, rate: number, ends: readonly [number, number]): void {
    this.#from = from;
    this.#since = now();
    this.#rate = rate;
    this.#ends = ends;
  }
}
