import { now } from '../../core/clock.js';

/** What the page knows about one interlock. */
export interface InterlockSample {
  /** Undefined unless the tag's quality is good. */
  readonly isTripped: boolean | undefined;
  /** When the tag was measured. */
  readonly time: number;
}

export type SeenFirstOut =
  | { readonly status: 'none' | 'unknown' }
  | { readonly status: 'waiting'; readonly until: number }
  | { readonly status: 'seen'; readonly index: number; readonly time: number };

/**
 * Works out which interlock tripped first, from the readings that the page sees. Values of one PLC scan can arrive in
 * any order, so an interlock is first only if all were seen to be clear, and no other follows within `gap`.
 */
export class FirstOutObserver {
  #first: { index: number; time: number; certainAt: number } | undefined;
  /** The time from which a trip begins a new sequence. Undefined unless all interlocks are good and clear. */
  #armedAt: number | undefined;
  #isAnyTripped = false;
  #previous: readonly InterlockSample[] = [];

  /** @param gap In milliseconds. */
  constructor(readonly gap: number) {}

  get result(): SeenFirstOut {
    const first = this.#first;
    if (!first) return { status: this.#isAnyTripped ? 'unknown' : 'none' };
    const { index, time, certainAt } = first;
    // Timers may fire slightly early.
    if (now() + 0.5 < certainAt) return { status: 'waiting', until: certainAt };
    return { status: 'seen', index, time };
  }

  /** Call this after each reading of any interlock. */
  update(samples: readonly InterlockSample[]): void {
    const wasAnyTripped = this.#isAnyTripped;
    const previous = this.#previous;
    const armedAt = this.#armedAt;
    this.#previous = samples;
    this.#isAnyTripped = samples.some(({ isTripped }) => isTripped);
    this.#armedAt = undefined;
    const isNewSequence = armedAt !== undefined && now() >= armedAt;
    const isAllGood = samples.every(({ isTripped }) => isTripped !== undefined);
    if (!isAllGood) this.#first = undefined;
    else if (!this.#isAnyTripped) this.#armedAt = armedAt ?? now() + (wasAnyTripped ? this.gap : 0);
    // A trip just after the last one has cleared may be its consequence, or a new cause.
    else if (!wasAnyTripped && !isNewSequence) this.#first = undefined;
    else this.#noteTrips(samples, previous, isNewSequence);
  }

  #noteTrips(
    samples: readonly InterlockSample[],
    previous: readonly InterlockSample[],
    isNewSequence: boolean,
  ): void {
    const trips = [...samples.entries()].filter(
      ([index, { isTripped }]) => isTripped && !previous[index]?.isTripped,
    );
    if (isNewSequence) {
      const [index, { time }] = trips[0]!;
      this.#first = { index, time, certainAt: now() + this.gap };
    }
    const first = this.#first;
    const hasRival = trips.some(
      ([index, { time }]) =>
        first && index !== first.index && (now() + 0.5 < first.certainAt || time <= first.time),
    );
    if (hasRival) this.#first = undefined;
  }
}
