import { now } from '../../core/clock.js';
import type { Series } from './series.js';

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

/** The series follow one another in time. The last value holds until now, and the ends are cut to fit. */
export function traceOf(
  all: readonly Series[],
  { from, to }: Window,
  columns: number,
  stepped: boolean,
): Trace {
  const trace: Trace = { times: [], values: [], doubts: [], gaps: [] };
  const end = Math.min(to, now());
  let [before, held, doubted] = [-Infinity, NaN, false];
  const push = (time: number, value: number, doubt: boolean) => {
    trace.times.push(time);
    trace.values.push(Number.isNaN(value) ? null : value);
    trace.doubts.push(doubt);
  };
  const lineTo = (time: number, value: number, doubt: boolean) => {
    const flat = stepped || Number.isNaN(value);
    const at = (cut: number) =>
      flat ? held : held + ((value - held) * (cut - before)) / (time - before);
    if (time >= from && before <= end) {
      if (Number.isNaN(held) && before > -Infinity && time > before) {
        trace.gaps.push({ from: Math.max(from, before), to: Math.min(end, time) });
      }
      if (before < from && !Number.isNaN(held)) push(from, at(from), doubted);
      if (time > end || (flat && !Number.isNaN(held))) push(Math.min(time, end), at(end), doubted);
      if (time <= end) push(time, value, doubt);
    }
    [before, held, doubted] = [time, value, doubt];
  };
  for (const series of all) {
    const { times, values, doubts, length } = series;
    const [start, stop] = [
      Math.max(0, series.indexAt(from)),
      Math.min(length, series.indexAt(end) + 2),
    ];
    // The samples beyond the ends must not stand for those in their columns that are in view.
    const inner = series.pick(start + 1, stop - 1, (to - from) / columns);
    const picked = stop - start > 1 ? [start, ...inner, stop - 1] : length ? [start] : [];
    for (const i of picked) lineTo(times[i]!, values[i]!, !!doubts[i]);
  }
  if (before < end) lineTo(end, held, doubted);
  return trace;
}
