import type { Series } from './series.js';
import { present } from './timeline.js';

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
  readonly doubts: boolean[];
  readonly gaps: Window[];
}

/** In milliseconds. It is rounded, so that it stays the same while a window moves. */
export const columnWidth = ({ from, to }: Window, columns: number): number =>
  Math.round(to - from) / columns;

/** The series follow one another in time. The last value holds until now, and the ends are cut to fit. */
export function traceOf(
  all: readonly Series[],
  { from, to }: Window,
  columns: number,
  stepped: boolean,
): Trace {
  const trace: Trace = { times: [], values: [], doubts: [], gaps: [] };
  const end = Math.min(to, present());
  let [before, held, doubted] = [-Infinity, NaN, false];
  const push = (time: number, value: number, doubt: boolean) => {
    trace.times.push(time);
    trace.values.push(Number.isNaN(value) ? null : value);
    trace.doubts.push(doubt);
  };
  const lineTo = (time: number, value: number, doubt: boolean) => {
    const flat = stepped || Number.isNaN(value);
    const slope = flat ? 0 : (value - held) / (time - before || 1);
    if (time >= from && before <= end) {
      if (Number.isNaN(held) && before > -Infinity && time > before) {
        trace.gaps.push({ from: Math.max(from, before), to: Math.min(end, time) });
      }
      if (before < from && !Number.isNaN(held)) push(from, held + slope * (from - before), doubted);
      if (time > end || (flat && !Number.isNaN(held)))
        push(Math.min(time, end), flat ? held : held + slope * (end - before), doubted);
      if (time <= end) push(time, value, doubt);
    }
    before = time;
    held = value;
    doubted = doubt;
  };
  for (const series of all) {
    const { times, values, doubts, length } = series;
    const [start, stop] = [
      Math.max(0, series.indexAt(from)),
      Math.min(length, series.indexAt(end) + 2),
    ];
    // The samples beyond the ends must not stand for those in their columns that are in view.
    const visit = (i: number) => lineTo(times[i]!, values[i]!, !!doubts[i]);
    if (length) visit(start);
    series.pick(start + 1, stop - 1, columnWidth({ from, to }, columns)).forEach(visit);
    if (stop - start > 1) visit(stop - 1);
  }
  if (before < end) lineTo(end, held, doubted);
  return trace;
}
