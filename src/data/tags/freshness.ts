import { now, Timer } from '../../core/clock.js';
import type { Reading } from '../../core/reading.js';

/** Notices silence: it calls back when nothing has arrived for too long. */
export class Freshness {
  /** When the last reading arrived, by our clock. A device's own may be wrong. */
  arrived = 0;
  #limit = Infinity;
  readonly #timer: Timer;

  constructor(onStale: () => void) {
    this.#timer = new Timer(() => (this.overdue ? onStale() : this.#wait()));
  }

  get overdue(): boolean {
    // Timers may fire a hair early.
    return this.#limit !== Infinity && now() - this.arrived >= this.#limit - 0.5;
  }

  /** Notes an arrival, and how long the next may take. */
  expect(arrived: number, limit = Infinity): void {
    // A fast feed leaves the timer alone. When it fires early, it just waits for the rest.
    const sooner = arrived + limit < this.arrived + this.#limit;
    this.arrived = arrived;
    this.#limit = limit;
    if (limit === Infinity || this.overdue) this.#timer.stop();
    else if (sooner || !this.#timer.running) this.#wait();
  }

  stop(): void {
    this.#timer.stop();
  }

  #wait(): void {
    this.#timer.start(this.arrived + this.#limit);
  }
}

/** The same value, no longer fresh. One with no value is already worse than stale. */
export const asStale = (reading: Reading, arrived: number | undefined): Reading =>
  reading.value === null ? reading : { ...reading, quality: 'stale', arrived };
