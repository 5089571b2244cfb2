// When a value goes stale. A tag is stale once its `StaleTimer` is overdue, or its source has cut it off.
// The timeout is `stale-after`, or else comes from `sourceTimeout`, `UpdateRate` or `RepeatedField`.
import { now, Timer } from '../../core/clock.js';
import type { Reading } from '../../core/reading.js';

const DEFAULT_SOURCE_TIMEOUT = 60_000;

/** The timeout of a source's tag that has no `stale-after`. A device that is known to be alive may stay silent. */
export const sourceTimeout = (isDeviceAlive: boolean): number =>
  isDeviceAlive ? Infinity : DEFAULT_SOURCE_TIMEOUT;

/** Calls back when nothing has arrived for too long. */
export class StaleTimer {
  /** When the last reading arrived, by the page's clock. A device's own clock may be wrong. */
  arrived = 0;
  #timeout = Infinity;
  readonly #timer: Timer;

  constructor(onStale: () => void) {
    this.#timer = new Timer(() => (this.overdue ? onStale() : this.#startTimer()));
  }

  get overdue(): boolean {
    return this.#timeout !== Infinity && this.#isOverdueAt(now());
  }

  /**
   * Records an arrival, and how long the next may take. Returns whether that time is already over.
   * @param time The present time. Reading the clock is a good part of the cost of an update.
   */
  expect(arrived: number, timeout = Infinity, time = now()): boolean {
    // Frequent arrivals do not restart the timer. When it fires too early, it waits for the remaining time.
    const isSooner = arrived + timeout < this.arrived + this.#timeout;
    this.arrived = arrived;
    this.#timeout = timeout;
    const overdue = this.#isOverdueAt(time);
    if (timeout === Infinity || overdue) this.#timer.stop();
    else if (isSooner || !this.#timer.running) this.#startTimer();
    return overdue;
  }

  stop(): void {
    this.#timer.stop();
  }

  #isOverdueAt(time: number): boolean {
    // Timers may fire slightly early.
    return time - this.arrived >= this.#timeout - 0.5;
  }

  #startTimer(): void {
    this.#timer.start(this.arrived + this.#timeout);
  }
}

/** Marks a reading as stale. A reading with no value is already worse than stale. */
export const asStale = (reading: Reading, arrived: number | undefined): Reading =>
  reading.value === null ? reading : { ...reading, quality: 'stale', arrived };

/** Updates are steady once this many intervals in a row are similar, and have lasted `STEADY_TIME` in total. */
const STEADY_INTERVALS = 5;
const STEADY_TIME = 3000;
/** Intervals within this factor count as similar. So do all intervals that are shorter than a second. */
const MAX_INTERVAL_RATIO = 1.5;
const SHORTEST_INTERVAL = 1000;
/** A tag that is set less often than this is taken to be the page's own state. */
const LONGEST_INTERVAL = 90_000;

/** The timeout for values that usually arrive at an interval. */
const timeoutForInterval = (interval: number): number => Math.max(5000, 3 * interval);

/** Distinguishes a local tag that a script updates steadily, as from a device, from one that it sets now and then. */
export class UpdateRate {
  /** The tag's timeout, once it has been updated steadily. */
  staleAfter: number | undefined;
  #last = -Infinity;
  #run = { start: 0, count: 0, interval: 0 };

  recordArrival(time: number): void {
    const last = this.#last;
    // Values that are set together count as one.
    if (time - last < 1) return;
    this.#last = time;
    const interval = Math.max(SHORTEST_INTERVAL, time - last);
    const ratio = interval / this.#run.interval;
    if (!(ratio <= MAX_INTERVAL_RATIO && ratio >= 1 / MAX_INTERVAL_RATIO))
      this.#run = { start: last, count: 0, interval };
    const run = this.#run;
    run.count++;
    const isSteady = run.count >= STEADY_INTERVALS && time - run.start >= STEADY_TIME;
    if (isSteady && run.interval <= LONGEST_INTERVAL)
      this.staleAfter = timeoutForInterval(run.interval);
  }
}

/**
 * After this many unchanged values at a regular position among a topic's messages, the device is known to
 * repeat the field.
 */
const REPEATS = 2;

/**
 * Detects a field that stops arriving from a device that repeats its whole state. If a device sends only
 * changes, a missing field is normal.
 */
export class RepeatedField {
  #isRepeated = false;
  #repeats = 0;
  /** How many messages have lacked the field since it last arrived, and how many did before that arrival. */
  #missed = 0;
  #missedBefore = 0;
  #arrived: number | undefined;
  /** The time between two arrivals. It grows at once, and shrinks slowly. */
  #interval = 0;
  #timer: Timer | undefined;

  constructor(readonly onStopped: () => void) {}

  recordArrival(arrived: number, isRepeat: boolean): void {
    this.#timer?.stop();
    if (this.#missed !== this.#missedBefore) this.#repeats = 0;
    else if (isRepeat) this.#repeats++;
    this.#isRepeated ||= this.#repeats >= REPEATS;
    this.#missedBefore = this.#missed;
    this.#missed = 0;
    this.#interval = Math.max(arrived - (this.#arrived ?? arrived), this.#interval * 0.75);
    this.#arrived = arrived;
  }

  /** Called for each message on the topic that lacks the field. */
  missed(): void {
    this.#missed++;
    if (!this.#isRepeated || this.#timer?.running) return;
    this.#timer ??= new Timer(() => {
      // If the field comes back, the device has to show again that it repeats the field.
      this.#isRepeated = false;
      this.#repeats = 0;
      this.onStopped();
    });
    this.#timer.start(this.#arrived! + timeoutForInterval(this.#interval));
  }

  stop(): void {
    this.#timer?.stop();
  }
}
