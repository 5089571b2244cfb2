import { rangeOf } from '../../core/reading.js';
import { LIMITS } from '../../data/tags/tag-spec.js';
import type { Box } from '../../nodes/box.js';
import type { Trace, Window } from '../../data/history/trace.js';
import { fractionOn, type Settings, toDisplayValue } from '../../kit/instrument/settings.js';

export type PathName = 'gaps' | 'limits' | 'uncertain' | 'line' | 'outOfRange' | 'tip';

/** The path data of a sparkline in a box. With no range, the values fill the height. */
export function pathsOf(
  { times, values: recorded, uncertain, gaps }: Trace,
  window: Window,
  settings: Settings,
  { left, top, right, bottom }: Box,
): Record<PathName, string> {
  const values = recorded.map((value) =>
    value === null ? value : toDisplayValue(settings, value),
  );
  const known = values.filter((value) => value !== null);
  const scale = Number.isFinite(settings.max - settings.min)
    ? settings
    : { min: Math.min(...known), max: Math.max(...known) };
  const fractionX = (time: number) => (time - window.from) / (window.to - window.from);
  const fractionY = (value: number) => (scale.min === scale.max ? 0.5 : fractionOn(scale, value));
  const x = (time: number) => (left + (right - left) * fractionX(time)).toFixed(2);
  const y = (value: number) => (bottom - (bottom - top) * fractionY(value)).toFixed(2);
  const point = (i: number) => `${x(times[i]!)} ${y(values[i]!)}`;
  const hasValue = (i: number) => typeof values[i] === 'number';
  const rangeAt = (i: number) => rangeOf(values[i] ?? NaN, settings.min, settings.max);

  const paths = { gaps: '', limits: '', uncertain: '', line: '', outOfRange: '', tip: '' };
  for (const i of values.keys()) {
    if (rangeAt(i)) {
      const end = rangeAt(i + 1) === rangeAt(i) ? i + 1 : i;
      paths.outOfRange += `M${point(i)}L${point(end)}h.01`;
    }
    if (!hasValue(i) || !hasValue(i + 1)) continue;
    const isJoined = hasValue(i - 1) && uncertain[i - 1] === uncertain[i];
    const segment = `${isJoined ? '' : `M${point(i)}`}L${point(i + 1)}`;
    if (uncertain[i]) paths.uncertain += segment;
    else paths.line += segment;
  }
  if (hasValue(values.length - 1)) paths.tip = `M${point(values.length - 1)}h.01`;
  for (const { from, to } of gaps)
    paths.gaps += `M${x(from)} ${top}H${x(to)}V${bottom}H${x(from)}Z`;
  if (!known.length) return paths;
  for (const name of LIMITS) {
    const limit = settings[name] ?? NaN;
    if ((limit - scale.min) * (limit - scale.max) <= 0)
      paths.limits += `M${left} ${y(limit)}H${right}`;
  }
  return paths;
}
