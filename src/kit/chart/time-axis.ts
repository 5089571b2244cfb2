import { recordingTime, wallOffset } from '../../data/history/timeline.js';
import type { Window } from '../../data/history/trace.js';
import { timeFormat } from '../panel/time-text.js';

const DAY = 864e5;
/** The steps between time labels. They are closer together than uPlot's own, so that a narrow plot has several labels. */
export const TIME_STEPS = [
  100,
  200,
  500,
  ...[1e3, 6e4].flatMap((unit) => [1, 2, 5, 10, 15, 30].map((count) => count * unit)),
  ...[1, 2, 3, 6, 12, 24, 48, 168, 336].map((hours) => hours * 36e5),
  ...[30, 90, 180].map((days) => days * DAY),
];

/** The format of the labels of a time axis. `window` is in milliseconds since 1970. */
export function timeAxisFormat(
  window: Window,
  step: number,
  lang: string | undefined,
  timeZone?: string,
): Intl.DateTimeFormat {
  const date = timeFormat('en', { timeZone });
  const today = date.format(recordingTime() + wallOffset());
  const showsDate = window.to - window.from > DAY / 2 || date.format(window.to) !== today;
  return timeFormat(lang, {
    timeZone,
    ...(showsDate && { month: 'numeric', day: 'numeric' }),
    ...(step < DAY && { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' }),
    ...(step < 6e4 && { second: '2-digit' }),
    ...(step < 1000 && { fractionalSecondDigits: 1 }),
  });
}
