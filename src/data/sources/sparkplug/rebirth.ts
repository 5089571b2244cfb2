import { now, Timer } from '../../../core/clock.js';

const FIRST_WAIT = 5000;
const LONGEST_WAIT = 60_000;
/** Every screen sees a fault at the same moment. Each waits for up to this long, for another to ask first. */
const SPREAD = 3000;
/** With short waits rare, the first screen is well ahead of the second, however many there are. */
const SKEW = 3;

const randomDelay = () => (SPREAD * Math.log1p(Math.random() * Math.expm1(SKEW))) / SKEW;

/** When a node was last asked for its births, by any screen. It outlasts a connection. */
export class RebirthBackoff {
  #wait = FIRST_WAIT;
  #askedAt = -Infinity;

  /** The earliest time to ask again. */
  get due(): number {
    return this.#askedAt + this.#wait;
  }

  /** Every screen gets each birth, so our requests grow rare if they don't help. */
  asked(): void {
    const isAgain = now() - this.#askedAt < 2 * this.#wait;
    this.#wait = isAgain ? Math.min(LONGEST_WAIT, 2 * this.#wait) : FIRST_WAIT;
    this.#askedAt = now();
  }
}

/** Asks an edge node for its births until they come, unless another screen does. */
export class RebirthRequester {
  readonly #timer = new Timer(() => this.#ask());

  constructor(
    readonly backoff: RebirthBackoff,
    readonly send: () => void,
  ) {}

  /** For a screen that has just subscribed, which no earlier request of another can serve. */
  requestAtOnce(): void {
    if (now() >= this.backoff.due) this.#ask();
    else this.request();
  }

  request(): void {
    if (!this.#timer.running) this.#schedule();
  }

  /** Called for any screen's request on the broker. While it waits to ask, that stands for its own. */
  heardRequest(): void {
    if (!this.#timer.running || now() < this.backoff.due) return;
    this.backoff.asked();
    this.#schedule();
  }

  stop(): void {
    this.#timer.stop();
  }

  #schedule(): void {
    this.#timer.start(Math.max(now(), this.backoff.due) + randomDelay());
  }

  #ask(): void {
    this.backoff.asked();
    this.#schedule();
    this.send();
  }
}
