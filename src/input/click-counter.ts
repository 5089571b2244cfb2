import { now } from '../core/clock.js';
import { DOUBLE_CLICK } from '../core/operator-input.js';

/** Counts clicks that follow one another quickly on the same target: 1, then 2 for a double click, and so on. */
export class ClickCounter {
  #last: { target: WeakRef<object>; time: number; count: number } | undefined;

  /** Whether a click at this time is soon enough to continue the count. */
  isSoon(time = now()): boolean {
    return !!this.#last && time - this.#last.time < DOUBLE_CLICK;
  }

  /** Records a click, and returns its number. */
  count(target: object, time = now()): number {
    const last = this.#last;
    const count = last?.target.deref() === target && this.isSoon(time) ? last.count + 1 : 1;
    this.#last = { target: new WeakRef(target), time, count };
    return count;
  }

  reset(): void {
    this.#last = undefined;
  }
}
