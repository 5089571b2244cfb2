/** The most samples that one series holds. At 17 bytes each, that is 2.2 MB. */
export const MAX_SAMPLES = 2 ** 17;

const MAX_CACHED_COLUMNS = 4096;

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
  #cache = { column: Infinity, picks: new Map<number, number[]>() };

  /** @param keep How far back from the newest, in milliseconds, samples are kept. */
  constructor(public keep = Infinity) {}

  get lastValue(): number {
    return this.values[this.length - 1] ?? NaN;
  }

  add(time: number, value: number, isUncertain = 0): void {
    const last = this.length - 1;
    time = Math.max(time, this.times[last] ?? time);
    const repeats = (i: number) =>
      Object.is(this.values[i], value) && this.uncertain[i] === isUncertain;
    // A run of equal samples needs only its first and last sample.
    if (last > 0 && repeats(last) && repeats(last - 1)) this.length--;
    if (this.length === this.times.length) this.#makeRoom(time);
    this.times[this.length] = time;
    this.values[this.length] = value;
    this.uncertain[this.length] = isUncertain;
    this.length++;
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
   * Picks the few samples, from `start` to before `end`, that draw the same line as all of them. Of each column,
   * whose width is in milliseconds, the method picks the first, lowest, highest and last sample, the first gap,
   * and the first uncertain sample.
   */
  pick(start: number, end: number, column: number): number[] {
    const { times } = this;
    const picked: number[] = [];
    // Panning reads the same columns again, so they are cached.
    if (column !== this.#cache.column) this.#cache = { column, picks: new Map() };
    const { picks } = this.#cache;
    for (let first = start; first < end; first = picked.at(-1)! + 1) {
      let columnPicks = picks.get(first);
      if (!columnPicks || columnPicks.at(-1)! >= end) {
        // The columns lie on a fixed grid, so that a line does not flicker as it moves.
        const columnEnd = (Math.floor(times[first]! / column) + 1) * column;
        let last = first;
        while (last + 1 < end && times[last + 1]! < columnEnd) last++;
        if (last === first) {
          picked.push(first);
          continue;
        }
        columnPicks = this.#extremes(first, last);
        if (picks.size >= MAX_CACHED_COLUMNS) picks.clear();
        if (first > start && last + 1 < Math.min(end, this.length - 1))
          picks.set(first, columnPicks);
      }
      for (const index of columnPicks) picked.push(index);
    }
    return picked;
  }

  #extremes(first: number, last: number): number[] {
    const { values, uncertain } = this;
    let [lowest, highest, gap, firstUncertain] = [first, first, first, first];
    let [min, max] = [Infinity, -Infinity];
    for (let i = last; i >= first; i--) {
      const value = values[i]!;
      if (value <= min) {
        min = value;
        lowest = i;
      }
      if (value >= max) {
        max = value;
        highest = i;
      } else if (Number.isNaN(value)) gap = i;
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
    const isMostlyFull = length - start > 0.75 * length;
    const recentStart = isMostlyFull && length >= MAX_SAMPLES ? length - length / 4 : start;
    const column = (times[recentStart]! - times[start]!) / (MAX_SAMPLES / 16) || 1;
    const older = this.pick(start, recentStart, column);
    if (isMostlyFull && length < MAX_SAMPLES) {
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
      to.set(from.subarray(recentStart), older.length);
    }
    this.#cache.picks.clear();
    this.dropped ||= start > 0;
    this.length = older.length + length - recentStart;
  }
}
