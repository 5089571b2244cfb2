import { now, Timer } from '../../../core/clock.js';

const FIRST_WAIT = 5000;
const LONGEST_WAIT = 60_000;
/**
 * Every screen sees a fault at the same moment. Each waits a random time up to this long, so that only one
 * has to ask.
 */
const SPREAD = 3000;
/** Makes short waits rare, so that the first screen is well ahead of the second, however many there are. */
const SKEW = 3;

const randomDelay = () => (SPREAD * Math.log1p(Math.random() * Math.expm1(SKEW))) / SKEW;

/** When any screen last asked a node for a rebirth. This is kept across connections. */
export class RebirthBackoff {
  #wait = FIRST_WAIT;
  #askedAt = -Infinity;

  /** The earliest time to ask again. */
  get due(): number {
    return this.#askedAt + this.#wait;
  }

  /** Every screen receives each birth, so repeated requests back off. */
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

  /** For a screen that has just subscribed, and so has missed the answers to earlier requests. */
  requestAtOnce(): void {
    if (now() >= this.backoff.due) this.#ask();
    else this.request();
  }

  request(): void {
    if (!this.#timer.running) this.#schedule();
  }

  /**
   * Called when any screen's request is seen on the broker. That replaces the request that this screen is
   * waiting to send.
   */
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
