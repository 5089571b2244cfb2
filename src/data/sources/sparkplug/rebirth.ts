import { now, Timer } from '../../../core/clock.js';

const FIRST_DELAY = 5000;
const MAX_DELAY = 60_000;
/**
 * Every screen sees a fault at the same moment. Each waits a random time up to this long, so that only one
 * has to ask.
 */
const MAX_JITTER = 3000;
/** Makes short waits rare, so that the first screen is well ahead of the second, however many there are. */
const SKEW = 3;

const randomDelay = () => (MAX_JITTER * Math.log1p(Math.random() * Math.expm1(SKEW))) / SKEW;

/** When any screen last asked a node for a rebirth. The time is kept across connections. */
export class RebirthBackoff {
  #delay = FIRST_DELAY;
  #askedAt = -Infinity;

  /** The earliest time to ask again. */
  get due(): number {
    return this.#askedAt + this.#delay;
  }

  /** Every screen receives each birth, so repeated requests back off. */
  asked(): void {
    const isRepeated = now() - this.#askedAt < 2 * this.#delay;
    this.#delay = isRepeated ? Math.min(MAX_DELAY, 2 * this.#delay) : FIRST_DELAY;
    this.#askedAt = now();
  }
}

/** Asks an edge node for its births until they arrive, unless another screen asks first. */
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
   * Called when any screen's request is seen on the broker. That request replaces the request that this screen
   * is waiting to send.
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
