import { type Cancel, type Clock, FRAME_MILLISECONDS } from './clock.js';

interface ScheduledCall {
  readonly due: number;
  readonly callback: () => void;
}

/** A clock that stands still until `advance` is called. Give it to `setClock`. */
export class ManualClock implements Clock {
  #time = 0;
  readonly #calls = new Set<ScheduledCall>();

  /** How many timers and frames are waiting. An idle page has none. */
  get pending(): number {
    return this.#calls.size;
  }

  now(): number {
    return this.#time;
  }

  after(milliseconds: number, callback: () => void): Cancel {
    const call = { due: this.#time + milliseconds, callback };
    this.#calls.add(call);
    return () => this.#calls.delete(call);
  }

  nextFrame(callback: () => void): Cancel {
    return this.after(FRAME_MILLISECONDS, callback);
  }

  /** Moves time forward, and runs each timer and frame at the time when it is due. */
  advance(milliseconds: number): void {
    const end = this.#time + milliseconds;
    for (let next = this.#firstDueBy(end); next; next = this.#firstDueBy(end)) {
      this.#calls.delete(next);
      this.#time = next.due;
      next.callback();
    }
    this.#time = end;
  }

  #firstDueBy(end: number): ScheduledCall | undefined {
    let first: ScheduledCall | undefined;
    for (const call of this.#calls) {
      if (first ? call.due < first.due : call.due <= end) first = call;
    }
    return first;
  }
}
