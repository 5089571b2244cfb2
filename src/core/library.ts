import { type Cancel, systemClock } from './clock.js';
import type { Problem } from './problem.js';
import { settleAfter } from './settled.js';

/** A fetch that takes longer counts as failed, and another starts beside it. */
const FETCH_TIMEOUT = 10_000;
const FIRST_WAIT = 1000;
const LONGEST_WAIT = 15_000;

/** A large library with the code that uses it, in a file of its own. The fetch is tried until it works. */
export class Library<T> {
  value: T | undefined;
  /** Set from the first failure until it has loaded. */
  problem: Problem | undefined;
  readonly #listeners = new Set<() => void>();
  #firstAttempt: Promise<void> | undefined;
  #wait = FIRST_WAIT;
  #cancelRetry: Cancel | undefined;

  /** `name` says what it is for, in a message. */
  constructor(
    readonly name: string,
    readonly fetch: () => Promise<T>,
  ) {}

  /** Starts to fetch it. Resolves once it has loaded, or has failed for the first time. */
  preload(): Promise<void> {
    if (!this.#firstAttempt) settleAfter((this.#firstAttempt = this.#attempt()));
    return this.#firstAttempt;
  }

  /** Gives it if it is there. Otherwise it calls back once, when `value` or `problem` has changed. */
  use(onChange: () => void): T | undefined {
    if (this.value) return this.value;
    this.#listeners.add(onChange);
    void this.preload();
    return undefined;
  }

  /** Gives it, or rejects with its problem. */
  async load(): Promise<T> {
    await this.preload();
    if (this.value) return this.value;
    throw new Error(this.problem!.message);
  }

  #attempt(): Promise<void> {
    return new Promise((resolve) => {
      let hasFailed = false;
      const fail = () => {
        cancelTimeout();
        if (!hasFailed) this.#failed();
        hasFailed = true;
        resolve();
      };
      // By real time, as a manual clock in a test does not hold up the network.
      const cancelTimeout = systemClock.after(FETCH_TIMEOUT, fail);
      this.fetch().then((value) => {
        cancelTimeout();
        this.#loaded(value);
        resolve();
      }, fail);
    });
  }

  #loaded(value: T): void {
    if (this.value) return;
    this.#cancelRetry?.();
    this.value = value;
    this.problem = undefined;
    this.#notify();
  }

  #failed(): void {
    if (this.value) return;
    this.#cancelRetry = systemClock.after(this.#wait, () => void this.#attempt());
    this.#wait = Math.min(LONGEST_WAIT, 2 * this.#wait);
    if (this.problem) return;
    const message = `the code for ${this.name} did not load, and is being fetched again. Serve all files of the library.`;
    this.problem = { code: 'load-failed', message };
    this.#notify();
  }

  #notify(): void {
    const listeners = [...this.#listeners];
    this.#listeners.clear();
    for (const listener of listeners) listener();
  }
}
