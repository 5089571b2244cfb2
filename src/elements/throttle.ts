import { now, Timer } from '../core/clock.js';
import { beforeSettling } from '../core/settled.js';

/** How far a screen reader's text may lag a fast feed, in milliseconds. */
const INTERVAL = 450;

const waiting = new Set<Throttle>();

beforeSettling(() => waiting.forEach((throttle) => throttle.run()));

/** Runs a callback soon after each request, but only about twice a second. */
export class Throttle {
  readonly #callback: () => void;
  readonly #timer = new Timer(() => this.run());
  #ranAt = -Infinity;

  constructor(callback: () => void) {
    this.#callback = callback;
  }

  request(): void {
    if (this.#timer.running) return;
    waiting.add(this);
    this.#timer.start(this.#ranAt + INTERVAL);
  }

  /** Runs it now, for news that can't wait. */
  run(): void {
    this.stop();
    this.#ranAt = now();
    this.#callback();
  }

  stop(): void {
    waiting.delete(this);
    this.#timer.stop();
  }
}
