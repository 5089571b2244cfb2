/** The most samples that one series holds. At 17 bytes each, that is 2.2 MB. */
export const MOST_SAMPLES = 2 ** 17;

const MOST_KNOWN = 4096;

/** Samples in order of time, in bounded memory. NaN begins a gap. */
export class Series {
  times = new Float64Array(64);
  values = new Float64Array(64);
  /** 1 for a sample that is uncertain. */
  uncertain = new Uint8Array(64);
  length = 0;
  /** Whether old samples have been dropped. */
  protected dropped = false;

  /** A cache of the samples picked from each whole column of one width, by the index of the column's first sample. */
  #known = { column: Infinity, picks: new Map<number, number[]>() };

  /** @param keep How far back from the newest, in milliseconds, samples are wanted. */
  constructor(public keep = Infinity) {}

  get lastValue(): number {
    return this.values[this.length - 1] ?? NaN;
  }

  add(time: number, value: number, isUncertain = 0): void {
    const last = this.length - 1;
    time = Math.max(time, this.times[last] ?? time);
    const repeats = (i: number) =>
      Object.is(this.values[i], value) && this.uncertain[i] === isUncertain;
    // A steady stretch needs only its two ends.
    if (last > 0 && repeats(last) && repeats(last - 1)) this.length--;
    if (this.length === this.times.length) this.#makeRoom(time);
    this.times[this.length] = time;
    this.values[this.length] = value;
    this.uncertain[this.length++] = isUncertain;
  }

  /** The index of the last sample at or before a time, or -1. */
  indexAt(time: number): number {
    let [low, high] = [0, this.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.times[middle]! <= time) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }

  /**
   * Picks the few samples, from `start` to before `end`, that draw the same line as all of them. Of each
   * column, whose width is in milliseconds, it picks the first, lowest, highest and last sample, the first
   * gap, and the first uncertain sample.
   */
  pick(start: number, end: number, column: number): number[] {
    const { times } = this;
    const picked: number[] = [];
    // Panning reads the same columns again, so they are cached.
    if (column !== this.#known.column) this.#known = { column, picks: new Map() };
    const { picks } = this.#known;
    for (let first = start; first < end; first = picked.at(-1)! + 1) {
      let own = picks.get(first);
      if (!own || own.at(-1)! >= end) {
        // On a fixed grid, so that a line does not shimmer as it moves.
        const edge = (Math.floor(times[first]! / column) + 1) * column;
        let last = first;
        while (last + 1 < end && times[last + 1]! < edge) last++;
        if (last === first) {
          picked.push(first);
          continue;
        }
        own = this.#extremes(first, last);
        if (picks.size >= MOST_KNOWN) picks.clear();
        if (first > start && last + 1 < Math.min(end, this.length - 1)) picks.set(first, own);
      }
      for (const index of own) picked.push(index);
    }
    return picked;
  }

  #extremes(first: number, last: number): number[] {
    const { values, uncertain } = this;
    let [lowest, highest, gap, firstUncertain] = [first, first, first, first];
    let [least, most] = [Infinity, -Infinity];
    for (let i = last; i >= first; i--) {
      const value = values[i]!;
      if (value <= least) {
        least = value;
        lowest = i;
      }
      if (value >= most) {
        most = value;
        highest = i;
      } else if (value !== value) gap = i;
      if (uncertain[i]) firstUncertain = i;
    }
    return [...new Set([first, lowest, highest, gap, firstUncertain, last])].sort((a, b) => a - b);
  }

  /**
   * Drops old samples. If the arrays are still too full they grow or, at the limit, the older samples are
   * thinned out.
   */
  #makeRoom(time: number): void {
    const { times, values, uncertain, length } = this;
    const start = Math.max(0, this.indexAt(time - this.keep));
    const crowded = length - start > 0.75 * length;
    const recent = crowded && length >= MOST_SAMPLES ? length - length / 4 : start;
    const column = (times[recent]! - times[start]!) / (MOST_SAMPLES / 16) || 1;
    const older = this.pick(start, recent, column);
    if (crowded && length < MOST_SAMPLES) {
      this.times = new Float64Array(2 * length);
      this.values = new Float64Array(2 * length);
      this.uncertain = new Uint8Array(2 * length);
    }
    for (const [from, to] of [
      [times, this.times],
      [values, this.values],
      [uncertain, this.uncertain],
    ] as const) {
      older.forEach((index, i) => (to[i] = from[index]!));
      to.set(from.subarray(recent), older.length);
    }
    this.#known.picks.clear();
    this.dropped ||= start > 0;
    this.length = older.length + length - recent;
  }
}
