import { now, Timer } from '../../../core/clock.js';

/** Sends the newest of a stream of values, no more often than an interval. */
export class Pacer {
  /** What it has last sent in this gesture. */
  sent: number | undefined;
  #sentAt = -Infinity;
  #waiting = 0;
  readonly #timer = new Timer(() => this.#send(this.#waiting));

  constructor(readonly send: (value: number) => void) {}

  offer(value: number, interval: number): void {
    this.#waiting = value;
    if (now() >= this.#sentAt + interval) this.#send(value);
    else if (!this.#timer.running) this.#timer.start(this.#sentAt + interval);
  }

  /** Ends the gesture, and sends nothing that was waiting. */
  reset(): void {
    this.#timer.stop();
    this.sent = undefined;
  }

  #send(value: number): void {
    this.#timer.stop();
    if (value === this.sent) return;
    this.sent = value;
    this.#sentAt = now();
    this.send(value);
  }
}
