import { LIMITS } from '../../data/tags/tag-spec.js';
import { chooseStep } from '../../nodes/ticks.js';
import type { Trace } from '../../data/history/trace.js';
import type { PenFace } from './pen-face.js';

/** One pen, ready to draw. */
export interface Line extends Trace {
  readonly face: PenFace;
  readonly color: string;
}

/** A value axis, and the lines that are read against it. */
export interface Axis {
  readonly lines: Line[];
  /** At the bottom and at the top. */
  readonly min: number;
  readonly max: number;
  readonly unit: string;
  readonly states: string[] | undefined;
}

/** Pens in different units never share one, whatever they name. */
export function axesFor(lines: readonly Line[]): Axis[] {
  const groups = new Map<string, Line[]>();
  for (const line of lines) {
    const { pen, states } = line.face;
    const key = JSON.stringify([pen.props.axis, pen.settings.unit, states]);
    groups.set(key, [...(groups.get(key) ?? []), line]);
  }
  return [...groups.values()].map((group) => {
    const { pen, states } = group[0]!.face;
    const [min, max] = states ? [-0.15, states.length - 0.85] : rangeOf(group);
    return { lines: group, min, max, states, unit: pen.settings.unit ?? '' };
  });
}

/** An end that is given stays. An open one follows the values in view, to a round number. */
function rangeOf(lines: readonly Line[]): [number, number] {
  const all = lines.map(({ face }) => face.pen.settings);
  const [{ min, max }] = all as [(typeof all)[0]];
  if (all.every((each) => each.min === min && each.max === max) && Number.isFinite(max - min))
    return [min, max];
  let [low, high] = [Infinity, -Infinity];
  const hold = (value: number | null | undefined) => {
    if (Number.isFinite(value)) [low, high] = [Math.min(low, value!), Math.max(high, value!)];
  };
  const [lowGiven, highGiven] = (['min', 'max'] as const).map((end) =>
    all.every((each) => Number.isFinite(each[end])),
  );
  for (const { min, max } of all) [min, max].forEach(hold);
  const given = [low, high] as const;
  if (lowGiven && highGiven) return [low, high];
  for (const { values } of lines) values.forEach(hold);
  for (const settings of all) for (const limit of LIMITS) hold(settings[limit]);
  if (low > high) return [0, 1];
  if (highGiven && given[1] > 0) hold(0);
  if (lowGiven) low = given[0];
  if (highGiven) high = given[1];
  if (high - low <= 1e-9 * Math.abs(low)) {
    const margin = Math.abs(low) / 10 || 1;
    [low, high] = [
      lowGiven ? low : Math.min(low, high) - margin,
      highGiven ? high : Math.max(low, high) + margin,
    ];
  }
  const { step } = chooseStep(low, high);
  return [
    lowGiven ? low : Math.floor(low / step) * step,
    highGiven ? high : Math.ceil(high / step) * step,
  ];
}
