import { systemClock } from './clock.js';
import { holdFaults } from './faults.js';
import type { Problem } from './problem.js';
import { settleAfter } from './settled.js';

/** In a bundle, the code may be waiting for a module that awaits `settled()`. */
const PATIENCE = 10_000;

/** Code that is fetched on first use. */
export class Lazy<T> {
  /** Called when any has come, or failed to. */
  static onSettled?: () => void;

  value: T | undefined;
  problem: Problem | undefined;
  #loading?: Promise<unknown>;

  constructor(readonly load: () => Promise<T>) {}

  /** Starts the fetch if need be, and gives what is there so far. */
  use(): T | undefined {
    if (!this.#loading) {
      const message = 'its code did not load. Serve all files of the library, and reload the page.';
      this.#loading = this.load()
        .then(
          (value) => (this.value = value),
          () => (this.problem = { code: 'load-failed', message }),
        )
        .then(() => Lazy.onSettled?.());
      settleAfter(
        Promise.race([this.#loading, new Promise<void>((end) => systemClock.after(PATIENCE, end))]),
      );
      holdFaults(this.#loading);
    }
    return this.value;
  }
}
