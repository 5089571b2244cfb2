import { timeAsleep } from '../../core/clock.js';
import { toNumber } from '../../core/convert.js';
import type { Reading, Value } from '../../core/reading.js';
import type { TagSpec } from '../tags/tag-spec.js';
import { Series } from './series.js';
import { recordingTime } from './timeline.js';

/** The longest time over which a line may slope from one live sample to the next. */
const MAX_SLOPE_TIME = 5000;

/** The number to plot for a value: a state's position in the list of states, or NaN if there is no number. */
export function toPlotValue(value: Value | null, spec: TagSpec | undefined): number {
  if (value === null) return NaN;
  const index = spec?.states?.findIndex(({ name }) => name === value);
  if (index !== undefined) return index < 0 ? NaN : index;
  const number = toNumber(value);
  return typeof number === 'number' ? number : NaN;
}

/** A tag's readings by their time of arrival, so that a wrong clock in the device cannot move them. */
export class Recording extends Series {
  /** A subclass that keeps more than samples names what it keeps. Only a recording of the same purpose is resumed. */
  readonly purpose: string = '';
  readonly #startedAt = recordingTime();
  #lastSampleAt = recordingTime();
  #interval = 0;
  #timeAsleep = timeAsleep();
  #lastAwakeAt = recordingTime();

  /** The time from which the recording is complete. */
  get begins(): number {
    return this.dropped ? this.times[0]! : this.#startedAt;
  }

  /**
   * Called for each reading, after its sample is added. `messages` counts the tag's messages. That count
   * stays the same for a value that is retained or sent again, and for a change of quality.
   */
  protected readingAdded?(reading: Reading, messages: number): void;

  addReading(
    reading: Reading,
    spec: TagSpec | undefined,
    staleAfter = Infinity,
    messages = 0,
  ): void {
    this.#addSample(reading, spec, staleAfter);
    this.readingAdded?.(reading, messages);
  }

  #addSample(reading: Reading, spec: TagSpec | undefined, staleAfter: number): void {
    const { value, quality, arrived, earlierBy = 0 } = reading;
    this.catchUp();
    // The samples of one message keep their spacing, and the newest is placed at the present time.
    const time = Math.max(recordingTime() - earlierBy, this.#lastSampleAt);
    const number = quality === 'stale' ? NaN : toPlotValue(value, spec);
    if (Number.isNaN(number)) {
      // After a timeout, the gap starts where the last value arrived.
      const timeout = Math.min(staleAfter, spec?.staleAfter ?? Infinity);
      const timedOut = arrived !== undefined && timeout < Infinity;
      return this.startGap(timedOut ? Math.max(arrived + this.#timeAsleep, time - timeout) : time);
    }
    // A source that reports only changes was steady while it was silent.
    const interval = time - this.#lastSampleAt;
    const slopeTime = Math.min(4 * this.#interval, MAX_SLOPE_TIME);
    if (interval > slopeTime) this.#repeatLastValue(time - Math.min(this.#interval, slopeTime));
    this.#lastSampleAt = time;
    this.#interval = interval || this.#interval;
    this.add(time, number, quality === 'uncertain' ? 1 : 0);
  }

  /** Begins a gap. */
  startGap(time = recordingTime()): void {
    // The gap is added even to an empty recording. Otherwise the last value of the loaded history would continue.
    if (this.length && Number.isNaN(this.lastValue)) return;
    this.#repeatLastValue(time);
    this.add(Math.max(time, this.#startedAt), NaN);
  }

  /** Adds a gap for any time in which the computer slept. */
  catchUp(): void {
    if (this.#timeAsleep !== timeAsleep()) this.startGap(this.#lastAwakeAt);
    this.#timeAsleep = timeAsleep();
    this.#lastAwakeAt = recordingTime();
  }

  #repeatLastValue(time: number): void {
    if (!Number.isNaN(this.lastValue))
      this.add(time, this.lastValue, this.uncertain[this.length - 1]);
  }
}
