import { axisRange } from '../../kit/chart/value-axis.js';
import type { Settings } from '../../kit/instrument/settings.js';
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
    const [min, max] = states
      ? [-0.15, states.length - 0.85]
      : axisRange(
          group.map(({ data }) => data.pen.settings),
          group.map(({ values }) => values),
        );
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
