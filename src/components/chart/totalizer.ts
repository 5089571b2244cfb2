import type { Window } from '../../data/history/trace.js';
import { DAY, MINUTE } from './calendar.js';
import { Counter } from './counter.js';

export const AGGREGATES = ['increase', 'count', 'sum', 'integral', 'duration', 'mean'] as const;
export type Aggregate = (typeof AGGREGATES)[number];

/** How samples become a total. */
export interface Rule {
  readonly aggregate: Aggregate;
  readonly rollover?: number | undefined;
  /** True if each sample is the position of a state. Otherwise state 0 is off, and state 1 is any other value. */
  readonly hasStates?: boolean;
}

/** A value of NaN begins a gap. */
export interface Sample {
  readonly time: number;
  readonly value: number;
  readonly isUncertain: boolean;
}

/** The total of a window. An integral, a mean and a duration are weighted by milliseconds. */
export interface Total {
  readonly amount: number;
  /** For how many milliseconds of the window there was data. */
  readonly covered: number;
  readonly isUncertain: boolean;
}

/** An amount that arose at some unknown time between two samples. */
interface Spread extends Window {
  readonly amount: number;
  readonly state: number;
  readonly isGap: boolean;
}

/** A counter's step that lasts longer than this share of a window is divided between the windows. */
const LONG_STEP = 0.1;

/** The number of leading items that pass a test. The items that pass must come first. */
function countLeading<T>(items: readonly T[], test: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(items[middle]!)) low = middle + 1;
    else high = middle;
  }
  return low;
}

const overlap = (window: Window, from: number, to: number): number =>
  Math.max(0, Math.min(window.to, to) - Math.max(window.from, from));

/** A running sum, noted once for each minute in which it changed. Every period begins on a whole minute. */
class MinuteSums {
  readonly #minutes = [-Infinity];
  readonly #sums = [0];

  add(time: number, amount: number): void {
    if (!amount) return;
    const minute = Math.floor(time / MINUTE);
    const sum = this.#sums.at(-1)! + amount;
    if (minute > this.#minutes.at(-1)!) this.#minutes.push(minute);
    this.#sums[this.#minutes.length - 1] = sum;
  }

  /** Adds `rate` for each millisecond between two times. */
  addOver(from: number, to: number, rate: number): void {
    while (rate && from < to) {
      const end = Math.min(to, (Math.floor(from / MINUTE) + 1) * MINUTE);
      this.add(from, rate * (end - from));
      from = end;
    }
  }

  within({ from, to }: Window): number {
    return this.#sums[this.#indexBefore(to)]! - this.#sums[this.#indexBefore(from)]!;
  }

  forgetBefore(time: number): void {
    const count = this.#indexBefore(time);
    this.#minutes.splice(0, count);
    this.#sums.splice(0, count);
  }

  #indexBefore(time: number): number {
    return Math.max(0, countLeading(this.#minutes, (minute) => minute * MINUTE < time) - 1);
  }
}

/**
 * Adds up samples as they come, and gives the total of any window of whole minutes. Its memory does not depend
 * on how many samples there were. Times are milliseconds since 1970.
 */
export class Totalizer {
  /** How long totals are kept, in milliseconds. */
  keep = Infinity;
  /** The first sample that had a value. */
  first: Sample | undefined;
  readonly #amounts: (MinuteSums | undefined)[] = [];
  readonly #missing = new MinuteSums();
  readonly #doubts = new MinuteSums();
  readonly #spreads: Spread[] = [];
  readonly #counter: Counter;
  #start = Infinity;
  #last: Sample | undefined;
  #lastWithValue: Sample | undefined;

  /** @param isSampled True if a counter was read at intervals, so that it may have risen at any time between. */
  constructor(
    readonly rule: Rule,
    readonly isSampled = false,
  ) {
    this.#counter = new Counter(rule.rollover);
  }

  /** The time of the last sample. */
  get end(): number {
    return this.#last?.time ?? -Infinity;
  }

  add({ time, value, isUncertain }: Sample): void {
    const sample = { time: Math.max(time, this.end), value, isUncertain };
    if (this.#last) this.#hold(this.#last, sample.time);
    if (!Number.isNaN(value)) {
      this.first ??= sample;
      this.#start = Math.min(this.#start, sample.time);
      this.#countChange(sample);
      if (isUncertain) this.#doubts.add(sample.time, 1);
      this.#lastWithValue = sample;
    }
    this.#last = sample;
    if (sample.time - this.#start > this.keep + DAY) this.#forgetBefore(sample.time - this.keep);
  }

  /** For a sum: adds the value of the last sample. */
  addLastValue(): void {
    if (this.#last) this.#sumsOf(0).add(this.#last.time, this.#last.value || 0);
  }

  /** @param until The time up to which the last sample holds. */
  total(window: Window, state: number, until: number): Total {
    const last = this.#last;
    if (!last || !this.first || window.to <= this.#start)
      return { amount: 0, covered: 0, isUncertain: false };
    const held = Number.isNaN(last.value) ? 0 : overlap(window, last.time, until);
    const [heldState, rate] = this.#rateOf(last.value);
    let amount = this.#amounts[state]?.within(window) ?? 0;
    if (held && heldState === state) amount += held * rate;
    let isUncertain = this.#doubts.within(window) > 0 || (held > 0 && last.isUncertain);
    const spreads = this.#spreads;
    for (let i = countLeading(spreads, ({ to }) => to <= window.from); i < spreads.length; i++) {
      const spread = spreads[i]!;
      if (spread.from >= window.to) break;
      if (spread.state !== state) continue;
      const length = spread.to - spread.from;
      if (spread.from >= window.from && spread.to <= window.to) amount += spread.amount;
      else if (spread.isGap) continue;
      else if (length > LONG_STEP * (window.to - window.from)) {
        amount += (spread.amount * overlap(window, spread.from, spread.to)) / length;
        isUncertain = true;
      } else if (spread.to <= window.to) amount += spread.amount;
    }
    const covered = overlap(window, this.#start, last.time) - this.#missing.within(window) + held;
    return { amount, covered: Math.max(0, covered), isUncertain };
  }

  #sumsOf(state: number): MinuteSums {
    this.#amounts[state] ??= new MinuteSums();
    return this.#amounts[state];
  }

  #stateOf(value: number): number {
    return this.rule.hasStates ? value : +(value !== 0);
  }

  /** Which total grows while a value holds, and by how much in each millisecond. */
  #rateOf(value: number): [state: number, rate: number] {
    const { aggregate } = this.rule;
    if (aggregate === 'duration') return [this.#stateOf(value), 1];
    return [0, aggregate === 'integral' || aggregate === 'mean' ? value : 0];
  }

  #hold({ time, value, isUncertain }: Sample, until: number): void {
    const from = Math.max(time, until - this.keep - DAY);
    if (Number.isNaN(value)) return this.first && this.#missing.addOver(from, until, 1);
    const [state, rate] = this.#rateOf(value);
    this.#sumsOf(state).addOver(from, until, rate);
    if (isUncertain) this.#doubts.addOver(from, until, 1);
  }

  #countChange({ time, value, isUncertain }: Sample): void {
    const before = this.#lastWithValue;
    const isGap = before !== this.#last;
    const book = (state: number, amount: number, at: number) => {
      const from = before!.time;
      const isSpread = isGap || (this.isSampled && time - from > MINUTE);
      if (isSpread && Math.floor(from / MINUTE) < Math.floor(at / MINUTE))
        this.#spreads.push({ from, to: time, amount, state, isGap });
      else this.#sumsOf(state).add(at, amount);
    };
    if (this.rule.aggregate === 'increase') {
      const { amount, isGuess } = this.#counter.step(value, isUncertain);
      // What a counter shows at 10:00 exactly was made before 10:00.
      if (amount) book(0, amount, Math.max(before!.time, time - 1));
      if (isGuess) this.#doubts.add(time, 1);
    } else if (this.rule.aggregate === 'count' && before) {
      const state = this.#stateOf(value);
      if (state !== this.#stateOf(before.value)) book(state, 1, time);
    }
  }

  #forgetBefore(time: number): void {
    this.#start = Math.floor(time / MINUTE) * MINUTE;
    for (const sums of [...this.#amounts, this.#missing, this.#doubts])
      sums?.forgetBefore(this.#start);
    this.#spreads.splice(
      0,
      countLeading(this.#spreads, ({ to }) => to < time),
    );
  }
}
