import { timeFormat } from '../../kit/panel/time-text.js';
import type { PlotContent, PlotStyle } from './plot-content.js';

export const DAY = 864e5;
/** The steps between time labels. They are closer together than uPlot's own, so that a narrow plot has several labels. */
export const TIME_STEPS = [
  100,
  200,
  500,
  ...[1e3, 6e4].flatMap((unit) => [1, 2, 5, 10, 15, 30].map((count) => count * unit)),
  ...[1, 2, 3, 6, 12, 24, 48, 168, 336].map((hours) => hours * 36e5),
  ...[30, 90, 180].map((days) => days * DAY),
];

export function timeLabels(
  content: PlotContent,
  style: PlotStyle,
  times: number[],
  step: number,
): string[] {
  const { window, offset } = content;
  const today = (time: number) => new Date(time).toDateString() === new Date().toDateString();
  const showsDate = window.to - window.from > DAY / 2 || !today(window.to + offset);
  const format = timeFormat(style.lang, {
    ...(showsDate && { month: 'numeric', day: 'numeric' }),
    ...(step < DAY && { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' }),
    ...(step < 6e4 && { second: '2-digit' }),
    ...(step < 1000 && { fractionalSecondDigits: 1 }),
  });
  // uPlot's round times are up to a millisecond early.
  return times.map((time) => format.format(time + 1));
}
