import type { Reading, Value } from '../../core/reading.js';
import { recordingTime } from '../../data/history/timeline.js';

/** A change this soon after the first value may only be the present state, which replaces a default or a retained value. */
const SETTLING_TIME = 1000;

/** A time in milliseconds. If the page did not see its start, the true time is at least this long. */
export interface Elapsed {
  readonly time: number;
  readonly isExact: boolean;
}

/** Times the steps of a sequence from what the page has seen, with no break, of good readings. */
export class StepTimer {
  /** How long each step of this run took, by its index, if the page saw its start and its end. */
  readonly finished = new Map<number, number>();
  #watchedSince = 0;
  #current: { value: Value; index: number; since: number; isExact: boolean } | undefined;

  get elapsed(): Elapsed | undefined {
    const current = this.#current;
    return current && { time: recordingTime() - current.since, isExact: current.isExact };
  }

  reset(): void {
    this.#current = undefined;
    this.finished.clear();
  }

  /** @param index The step that the reading means, or -1. */
  update({ value, quality }: Reading, index: number): void {
    // While the reading is doubtful, the sequence may go on, and may even come round to the same step.
    if (value === null || quality !== 'good') return this.reset();
    const former = this.#current;
    if (former && (index < 0 ? value === former.value : index === former.index)) return;
    const time = recordingTime();
    if (!former) this.#watchedSince = time;
    if (former?.isExact && former.index >= 0) this.finished.set(former.index, time - former.since);
    // A step back begins a new run, or a repeat, and a start from outside the steps begins a new run.
    const firstToForget = former && former.index < 0 ? 0 : index;
    if (index >= 0)
      for (const step of this.finished.keys())
        if (step >= firstToForget) this.finished.delete(step);
    this.#current = {
      value,
      index,
      since: time,
      isExact: time - this.#watchedSince >= SETTLING_TIME,
    };
  }
}
