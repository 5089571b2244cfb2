import { systemClock } from './clock.js';
import { holdFaults } from './faults.js';
import type { Problem } from './problem.js';
import { settleAfter } from './settled.js';

/** In a bundle, the code may be waiting for a module that awaits `settled()`. */
const PATIENCE = 10_000;

/** Code that is fetched on first use. */
export class Lazy<T> {
  value: T | undefined;
  problem: Problem | undefined;
  readonly #waiting = new Set<() => void>();

  constructor(readonly load: () => Promise<T>) {}

  /** Gives the code if it is there. Otherwise it fetches that, and calls back once that has ended. */
  use(then: () => void): T | undefined {
    if (this.value ?? this.problem) return this.value;
    if (!this.#waiting.size) {
      const message = 'its code did not load. Serve all files of the library, and reload the page.';
      const loading = this.load()
        .then(
          (value) => (this.value = value),
          () => (this.problem = { code: 'load-failed', message }),
        )
        .then(() => {
          for (const waiter of this.#waiting) waiter();
          this.#waiting.clear();
        });
      const wait = new Promise<void>((end) => {
        const stopWaiting = systemClock.after(PATIENCE, end);
        void loading.finally(stopWaiting).finally(end);
      });
      settleAfter(wait);
      holdFaults(wait);
    }
    this.#waiting.add(then);
    return undefined;
  }
}
