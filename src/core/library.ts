import { type Cancel, systemClock } from './clock.js';
import type { Problem } from './problem.js';
import { settleAfter } from './settled.js';

/** In milliseconds. A fetch that takes longer counts as failed, and a second fetch is started. */
const FETCH_TIMEOUT = 10_000;
const FIRST_RETRY_DELAY = 1000;
const MAX_RETRY_DELAY = 15_000;

/**
 * A large library and the code that uses it, in a separate file. The fetch is retried until it
 * succeeds.
 */
export class Library<T> {
  value: T | undefined;
  /** Set from the first failure until the library has loaded. */
  problem: Problem | undefined;
  readonly #listeners = new Set<() => void>();
  #firstAttempt: Promise<void> | undefined;
  #retryDelay = FIRST_RETRY_DELAY;
  #cancelRetry: Cancel | undefined;

  /** `name` says what the library is for. It is used in the error message. */
  constructor(
    readonly name: string,
    readonly fetch: () => Promise<T>,
  ) {}

  /** Starts the fetch. Resolves when the library has loaded, or after the first failure. */
  preload(): Promise<void> {
    if (!this.#firstAttempt) {
      this.#firstAttempt = this.#attempt();
      settleAfter(this.#firstAttempt);
    }
    return this.#firstAttempt;
  }

  /**
   * Returns the library if it has loaded. Otherwise `onChange` is called once, when `value` or
   * `problem` changes.
   */
  use(onChange: () => void): T | undefined {
    if (this.value) return this.value;
    this.#listeners.add(onChange);
    void this.preload();
    return undefined;
  }

  /** Resolves to the library, or rejects with the message of `problem`. */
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
      // This uses the system clock, because a manual clock in a test does not stop the network.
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
    this.#cancelRetry = systemClock.after(this.#retryDelay, () => void this.#attempt());
    this.#retryDelay = Math.min(MAX_RETRY_DELAY, 2 * this.#retryDelay);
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
