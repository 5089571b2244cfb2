import { LIMITS } from '../../data/tags/tag-spec.js';
import type { Settings } from '../../kit/instrument/settings.js';
import { chooseStep } from '../../nodes/ticks.js';
import type { Trace } from '../../data/history/trace.js';
import type { PenData } from './pen-data.js';

/** One pen, ready to draw. */
export interface Line extends Trace {
  readonly data: PenData;
  readonly color: string;
}

/** A value axis, and the lines that use the axis. */
export interface Axis {
  readonly lines: Line[];
  /** The values at the bottom and at the top. */
  readonly min: number;
  readonly max: number;
  readonly unit: string;
  readonly time: Settings['time'];
  readonly states: string[] | undefined;
}

/** Groups lines by axis. Pens with different units never share an axis, whatever their `axis` attribute says. */
export function axesFor(lines: readonly Line[]): Axis[] {
  const groups = new Map<string, Line[]>();
  for (const line of lines) {
    const { pen, states } = line.data;
    const key = JSON.stringify([pen.props.axis, pen.settings.unit, pen.settings.time, states]);
    groups.set(key, [...(groups.get(key) ?? []), line]);
  }
  return [...groups.values()].map((group) => {
    const { pen, states } = group[0]!.data;
    const [min, max] = states ? [-0.15, states.length - 0.85] : rangeOf(group);
    return {
      lines: group,
      min,
      max,
      states,
      time: pen.settings.time,
      unit: pen.settings.unit ?? '',
    };
  });
}

/** The range of an axis. An end that is not set on every pen is computed from the values in view, and is rounded outwards. */
function rangeOf(lines: readonly Line[]): [number, number] {
  const allSettings = lines.map(({ data }) => data.pen.settings);
  const { min, max } = allSettings[0]!;
  if (
    allSettings.every((each) => each.min === min && each.max === max) &&
    Number.isFinite(max - min)
  )
    return [min, max];
  let [low, high] = [Infinity, -Infinity];
  const include = (value: number | null | undefined) => {
    if (!Number.isFinite(value)) return;
    low = Math.min(low, value!);
    high = Math.max(high, value!);
  };
  const isLowFixed = allSettings.every(({ min }) => Number.isFinite(min));
  const isHighFixed = allSettings.every(({ max }) => Number.isFinite(max));
  for (const { min, max } of allSettings) [min, max].forEach(include);
  const fixedEnds = [low, high] as const;
  if (isLowFixed && isHighFixed) return [low, high];
  for (const { values } of lines) values.forEach(include);
  for (const settings of allSettings) for (const limit of LIMITS) include(settings[limit]);
  if (low > high) return [0, 1];
  if (isHighFixed && fixedEnds[1] > 0) include(0);
  if (isLowFixed) low = fixedEnds[0];
  if (isHighFixed) high = fixedEnds[1];
  if (high - low <= 1e-9 * Math.abs(low)) {
    const margin = Math.abs(low) / 10 || 1;
    [low, high] = [
      isLowFixed ? low : Math.min(low, high) - margin,
      isHighFixed ? high : Math.max(low, high) + margin,
    ];
  }
  const { step } = chooseStep(low, high, allSettings[0]!.time);
  return [
    isLowFixed ? low : Math.floor(low / step) * step,
    isHighFixed ? high : Math.ceil(high / step) * step,
  ];
}
