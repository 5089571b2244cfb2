import { now, Timer } from '../../core/clock.js';

/** Sends the newest of a stream of values, at most once in an interval. */
export class RateLimiter {
  /** The last value that was sent in this gesture. */
  lastSent: number | undefined;
  #sentAt = -Infinity;
  #newestValue = 0;
  readonly #timer = new Timer(() => this.#send(this.#newestValue));

  constructor(readonly send: (value: number) => void) {}

  write(value: number, interval: number): void {
    this.#newestValue = value;
    if (now() >= this.#sentAt + interval) this.#send(value);
    else if (!this.#timer.running) this.#timer.start(this.#sentAt + interval);
  }

  /** Ends the gesture, and drops a value that is waiting to be sent. */
  reset(): void {
    this.#timer.stop();
    this.lastSent = undefined;
  }

  #send(value: number): void {
    this.#timer.stop();
    if (value === this.lastSent) return;
    this.lastSent = value;
    this.#sentAt = now();
    this.send(value);
  }
}
