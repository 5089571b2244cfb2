import type { Series } from './series.js';
import { present } from './timeline.js';

/** A stretch of time, in milliseconds. */
export interface Window {
  readonly from: number;
  readonly to: number;
}

/** What is drawn of some series in a window: as few points as look the same, and the gaps. */
export interface Trace {
  readonly times: number[];
  /** null in a gap. */
  readonly values: (number | null)[];
  /** Whether the line from each point to the next is uncertain. */
  readonly uncertain: boolean[];
  readonly gaps: Window[];
}

/** The time that one column of a trace covers, in milliseconds. It is rounded, so that it stays the same while a window moves. */
export const columnWidth = ({ from, to }: Window, columns: number): number =>
  Math.round(to - from) / columns;

/** Follows samples in order of time, and cuts the line through them to fit a window. */
class Tracer implements Trace {
  readonly times: number[] = [];
  readonly values: (number | null)[] = [];
  readonly uncertain: boolean[] = [];
  readonly gaps: Window[] = [];
  /** The last sample. */
  time = -Infinity;
  value = NaN;
  isUncertain = false;

  constructor(
    readonly from: number,
    readonly to: number,
    readonly stepped: boolean,
  ) {}

  lineTo(time: number, value: number, isUncertain: boolean): void {
    const { from, to, time: before, value: held } = this;
    if (time >= from && before <= to) {
      const flat = this.stepped || Number.isNaN(value);
      const slope = flat ? 0 : (value - held) / (time - before || 1);
      if (!Number.isNaN(held)) {
        if (before < from) this.#push(from, held + slope * (from - before), this.isUncertain);
        if (flat || time > to)
          this.#push(Math.min(time, to), held + slope * (to - before), this.isUncertain);
      } else if (before > -Infinity)
        this.gaps.push({ from: Math.max(from, before), to: Math.min(to, time) });
      if (time <= to) this.#push(time, value, isUncertain);
    }
    this.time = time;
    this.value = value;
    this.isUncertain = isUncertain;
  }

  #push(time: number, value: number, isUncertain: boolean): void {
    this.times.push(time);
    this.values.push(Number.isNaN(value) ? null : value);
    this.uncertain.push(isUncertain);
  }
}

/** Picks the samples to draw for a window that is `columns` pixels wide. The series follow one another in time. The last value holds until now. */
export function traceOf(
  all: readonly Series[],
  window: Window,
  columns: number,
  stepped: boolean,
): Trace {
  const end = Math.min(window.to, present());
  const tracer = new Tracer(window.from, end, stepped);
  for (const series of all) {
    const { times, values, uncertain, length } = series;
    if (!length) continue;
    const [first, last] = [
      Math.max(0, series.indexAt(window.from)),
      Math.min(length - 1, series.indexAt(end) + 1),
    ];
    // The samples beyond the ends must not stand for those in their columns that are in view.
    const picked = series.pick(first + 1, last, columnWidth(window, columns));
    for (const i of last > first ? [first].concat(picked, last) : [first])
      tracer.lineTo(times[i]!, values[i]!, uncertain[i] === 1);
  }
  if (tracer.time < end) tracer.lineTo(end, tracer.value, tracer.isUncertain);
  const { times, values, uncertain, gaps } = tracer;
  return { times, values, uncertain, gaps: gaps.filter(({ from, to }) => to > from) };
}
