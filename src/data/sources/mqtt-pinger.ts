import { now, Timer } from '../../core/clock.js';

/** A broker drops a client after 1.5 times its keepalive. This fraction leaves room for a late timer. */
const KEEPALIVE_FRACTION = 0.75;

/** Sends the pings that the watchdog asks for, and more if those are too rare for the broker's keepalive. */
export class Pinger {
  #interval = Infinity;
  /** For each unanswered ping, oldest first, whether the watchdog asked for it. */
  readonly #unanswered: boolean[] = [];
  readonly #timer = new Timer(() => this.#ping(false));

  constructor(readonly send: () => void) {}

  /** A keepalive of 0 seconds turns the extra pings off. */
  start(keepaliveSeconds: number): void {
    this.#interval = keepaliveSeconds * 1000 * KEEPALIVE_FRACTION || Infinity;
    this.#timer.start(now() + this.#interval);
  }

  stop(): void {
    this.#interval = Infinity;
    this.#timer.stop();
  }

  ping(): void {
    this.#ping(true);
  }

  /**
   * Whether an answer belongs to one of the watchdog's pings. The watchdog would mistake any other answer for
   * the answer to a later ping.
   */
  consumeAnswer(): boolean {
    return this.#unanswered.shift() ?? true;
  }

  #ping(isForWatchdog: boolean): void {
    this.#unanswered.push(isForWatchdog);
    this.#timer.start(now() + this.#interval);
    this.send();
  }
}
