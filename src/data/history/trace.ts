import type { Series } from './series.js';
import { recordingTime } from './timeline.js';

/** A time span, in milliseconds. */
export interface Window {
  readonly from: number;
  readonly to: number;
}

/** The line to draw for a window: the fewest points that look like all of the samples, and the gaps. */
export interface Trace {
  readonly times: number[];
  /** A value is null in a gap. */
  readonly values: (number | null)[];
  /** Whether the line from each point to the next is uncertain. */
  readonly uncertain: boolean[];
  readonly gaps: Window[];
}

/** The time that one column of a trace covers, in milliseconds. Rounding keeps it constant while a window moves. */
export const columnWidth = ({ from, to }: Window, columns: number): number =>
  Math.round(to - from) / columns;

/** Takes samples in order of time, and clips the line through them to a window. */
class TraceBuilder implements Trace {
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
    const { from, to, time: lastTime, value: lastValue } = this;
    if (time >= from && lastTime <= to) {
      const isFlat = this.stepped || Number.isNaN(value);
      const slope = isFlat ? 0 : (value - lastValue) / (time - lastTime || 1);
      if (!Number.isNaN(lastValue)) {
        if (lastTime < from)
          this.#push(from, lastValue + slope * (from - lastTime), this.isUncertain);
        if (isFlat || time > to)
          this.#push(Math.min(time, to), lastValue + slope * (to - lastTime), this.isUncertain);
      } else if (lastTime > -Infinity)
        this.gaps.push({ from: Math.max(from, lastTime), to: Math.min(to, time) });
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

/**
 * Picks the samples to draw for a window that is `columns` pixels wide. The series follow one another in time.
 * The last value continues to the present time.
 */
export function traceOf(
  seriesList: readonly Series[],
  window: Window,
  columns: number,
  stepped: boolean,
): Trace {
  const end = Math.min(window.to, recordingTime());
  const builder = new TraceBuilder(window.from, end, stepped);
  for (const series of seriesList) {
    const { times, values, uncertain, length } = series;
    if (!length) continue;
    const first = Math.max(0, series.indexAt(window.from));
    const last = Math.min(length - 1, series.indexAt(end) + 1);
    // The two samples outside the window are added separately, so that they do not replace visible samples in their
    // columns.
    const picked = series.pick(first + 1, last, columnWidth(window, columns));
    for (const i of last > first ? [first].concat(picked, last) : [first])
      builder.lineTo(times[i]!, values[i]!, uncertain[i] === 1);
  }
  if (builder.time < end) builder.lineTo(end, builder.value, builder.isUncertain);
  const { times, values, uncertain, gaps } = builder;
  return { times, values, uncertain, gaps: gaps.filter(({ from, to }) => to > from) };
}
