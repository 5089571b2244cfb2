import { now, Timer } from '../../core/clock.js';

/** A broker drops a client after 1.5 times its keepalive. This fraction leaves room for a late timer. */
const PART_OF_KEEPALIVE = 0.75;

/** Sends the pings that the watchdog asks for, and more if those are too rare for the broker's keepalive. */
export class Pinger {
  #interval = Infinity;
  /** For each unanswered ping, oldest first, whether the watchdog asked for it. */
  readonly #unanswered: boolean[] = [];
  readonly #timer = new Timer(() => this.#ping(false));

  constructor(readonly send: () => void) {}

  /** A keepalive of 0 seconds turns the extra pings off. */
  start(keepaliveSeconds: number): void {
    this.#interval = keepaliveSeconds * 1000 * PART_OF_KEEPALIVE || Infinity;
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
   * Whether an answer belongs to one of the watchdog's pings. It would mistake any other for the answer to
   * a later ping.
   */
  takeAnswer(): boolean {
    return this.#unanswered.shift() ?? true;
  }

  #ping(isAskedFor: boolean): void {
    this.#unanswered.push(isAskedFor);
    this.#timer.start(now() + this.#interval);
    this.send();
  }
}
