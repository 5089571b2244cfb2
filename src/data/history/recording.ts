import { timeAsleep } from '../../core/sleep.js';
import { toNumber } from '../../core/convert.js';
import type { Reading, Value } from '../../core/reading.js';
import type { TagSpec } from '../tags/tag-spec.js';
import { Series } from './series.js';
import { present } from './timeline.js';

/** The longest time over which a line may slope from one live sample to the next. */
const LONGEST_SLOPE = 5000;

/** A value as it is plotted: a state by its place in the list, and NaN for what has none. */
export function plotted(value: Value | null, spec: TagSpec | undefined): number {
  if (value === null) return NaN;
  const index = spec?.states?.findIndex(({ name }) => name === value);
  const number = index === undefined ? toNumber(value) : index < 0 ? NaN : index;
  return typeof number === 'number' ? number : NaN;
}

/** What has arrived, by the time of its arrival, so that a device's wrong clock can't move it. */
export class Recording extends Series {
  readonly #since = present();
  #arrived = present();
  #interval = 0;
  #slept = timeAsleep();
  #awake = present();

  /** From when on it knows what there was. */
  get begins(): number {
    return this.dropped ? this.times[0]! : this.#since;
  }

  take(reading: Reading, spec: TagSpec | undefined, staleAfter = Infinity): void {
    const { value, quality, arrived, earlierBy = 0 } = reading;
    this.catchUp();
    // The samples of one message keep their distances, and the newest is at the present.
    const time = Math.max(present() - earlierBy, this.#arrived);
    const number = quality === 'stale' ? NaN : plotted(value, spec);
    if (Number.isNaN(number)) {
      // What went stale by silence was last known when it arrived.
      const silence = Math.min(staleAfter, spec?.staleAfter ?? Infinity);
      const timedOut = arrived !== undefined && silence < Infinity;
      return this.cut(timedOut ? Math.max(arrived + this.#slept, time - silence) : time);
    }
    // A source that reports only changes was steady while it was silent.
    const interval = time - this.#arrived;
    const slope = Math.min(4 * this.#interval, LONGEST_SLOPE);
    if (interval > slope) this.#hold(time - Math.min(this.#interval, slope));
    this.#arrived = time;
    this.#interval = interval || this.#interval;
    this.add(time, number, +(quality === 'uncertain'));
  }

  /** Begins a gap. */
  cut(time = present()): void {
    // Even with nothing before it, or the last value of a history would run on.
    if (this.length && Number.isNaN(this.lastValue)) return;
    this.#hold(time);
    this.add(Math.max(time, this.#since), NaN);
  }

  /** While the machine slept, nothing was known. */
  catchUp(): void {
    if (this.#slept !== timeAsleep()) this.cut(this.#awake);
    this.#slept = timeAsleep();
    this.#awake = present();
  }

  #hold(time: number): void {
    if (!Number.isNaN(this.lastValue)) this.add(time, this.lastValue, this.doubts[this.length - 1]);
  }
}
