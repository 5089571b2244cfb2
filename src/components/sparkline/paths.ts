import { rangeOf } from '../../core/reading.js';
import { LIMITS } from '../../data/tags/tag-spec.js';
import type { Box } from '../../nodes/box.js';
import type { Trace, Window } from '../../data/history/trace.js';
import { fractionOn, type Settings, shownIn } from '../../kit/instrument/settings.js';

export type PathName = 'gaps' | 'limits' | 'doubted' | 'line' | 'beyond' | 'tip';

/** The path data of a sparkline in a box. With no range, its values fill the height. */
export function pathsOf(
  { times, values: recorded, uncertain, gaps }: Trace,
  window: Window,
  settings: Settings,
  { left, top, right, bottom }: Box,
): Record<PathName, string> {
  const values = recorded.map((value) => (value === null ? value : shownIn(settings, value)));
  const known = values.filter((value) => value !== null);
  const scale = Number.isFinite(settings.max - settings.min)
    ? settings
    : { min: Math.min(...known), max: Math.max(...known) };
  const across = (time: number) => (time - window.from) / (window.to - window.from);
  const up = (value: number) => (scale.min === scale.max ? 0.5 : fractionOn(scale, value));
  const x = (time: number) => (left + (right - left) * across(time)).toFixed(2);
  const y = (value: number) => (bottom - (bottom - top) * up(value)).toFixed(2);
  const point = (i: number) => `${x(times[i]!)} ${y(values[i]!)}`;
  const has = (i: number) => typeof values[i] === 'number';
  const side = (i: number) => rangeOf(values[i] ?? NaN, settings.min, settings.max);

  const paths = { gaps: '', limits: '', doubted: '', line: '', beyond: '', tip: '' };
  for (const i of values.keys()) {
    if (side(i)) paths.beyond += `M${point(i)}L${point(side(i + 1) === side(i) ? i + 1 : i)}h.01`;
    if (!has(i) || !has(i + 1)) continue;
    const joined = has(i - 1) && uncertain[i - 1] === uncertain[i];
    paths[uncertain[i] ? 'doubted' : 'line'] += `${joined ? '' : `M${point(i)}`}L${point(i + 1)}`;
  }
  if (has(values.length - 1)) paths.tip = `M${point(values.length - 1)}h.01`;
  for (const { from, to } of gaps)
    paths.gaps += `M${x(from)} ${top}H${x(to)}V${bottom}H${x(from)}Z`;
  for (const name of known.length ? LIMITS : []) {
    const limit = settings[name] ?? NaN;
    if ((limit - scale.min) * (limit - scale.max) <= 0)
      paths.limits += `M${left} ${y(limit)}H${right}`;
  }
  return paths;
}
