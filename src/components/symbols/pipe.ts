import type { PropsOf, Schema } from '../../core/property.js';
import { EMPTY, grow, withPoint } from '../../kit/geometry.js';
import type { Condition } from '../../kit/instrument/condition.js';
import type { Frame, ValuePaint } from '../../kit/instrument/definition.js';
import { paintShape } from '../../kit/instrument/paint.js';
import { fontFor, type Slot, type TextLayout } from '../../kit/instrument/text-layout.js';
import { stateColor, StateInstrument } from '../../kit/state/state-instrument.js';
import { symbolProperties } from '../../kit/state/symbol.js';
import type { Point } from '../../nodes/box.js';
import { pointsMistake } from '../../nodes/shapes.js';

const properties = {
  ...symbolProperties,
  /** Its corners, as pairs of x and y in the direction of flow. With none, it crosses its box. */
  points: { type: 'numbers' },
  /** Its thickness. */
  diameter: { type: 'length', min: 1e-6, cosmetic: true },
} as const satisfies Schema;

type PipeFrame = Frame<PropsOf<typeof properties> & { iconOnly: boolean }>;

/** A straight piece, with the unit vector along it. */
interface Run {
  readonly from: Point;
  readonly length: number;
  readonly dx: number;
  readonly dy: number;
}

/** From one arrow to the next, in diameters. */
const PITCH = 3.2;
const MOST_ARROWS = 200;

const isFilled = ({ look, quality }: Pick<Condition, 'look' | 'quality'>) =>
  look?.name === 'on' && quality === 'good';

/** Flow fills it and shows arrows. With no flow it is hollow, and with a doubtful reading it is dashed. */
export class Pipe extends StateInstrument.defineStates('pipe', {
  properties,
  size: ({ points }, inScene) => (points && inScene ? [1e-6, 1e-6] : [200, 72, 'rigid']),
  vocabulary: () => ({ words: ['No flow', 'Flowing'] }),
  validate: ({ points }) =>
    pointsMistake(points) ??
    (points && points.length < 4 ? 'points: it takes two corners or more.' : undefined),
  layout: layOutPipe,
  animates: ({ animated }, condition) => animated && isFilled(condition),
  // A pipe's box may be most of the screen, which is too large for a cached picture.
  paintValue: paintPipe,
}) {}

function layOutPipe(frame: PipeFrame) {
  const { width, height, props } = frame;
  const { points, direction } = props;
  const upright = direction === 'up' || direction === 'down';
  const scale = Math.min(upright ? width / 130 : height / 72, 1.6);
  const font = points ? fontFor({ ...frame, height: Infinity }, 1) : fontFor(frame, scale, 5.2);
  const diameter = props.diameter ?? 0.85 * font;
  const across = upright ? [diameter, 0, diameter, height] : [0, 0.4 * height, width, 0.4 * height];
  const line = points ?? across;
  const corners = line.flatMap((x, i) => (i % 2 ? [] : { x, y: line[i + 1] ?? 0 }));
  if (!points && (direction === 'left' || direction === 'up')) corners.reverse();
  const runs = corners.slice(1).map((to, i): Run => {
    const from = corners[i]!;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    return { from, length, dx: (to.x - from.x) / length || 0, dy: (to.y - from.y) / length || 0 };
  });
  const isOnLine = (x: number, y: number) =>
    runs.some((run) => distance(run, x, y) <= diameter / 2);
  return {
    line,
    runs,
    diameter,
    text: textBeside(frame, runs, font, diameter),
    bounds: grow(corners.reduce(withPoint, EMPTY), diameter / 2),
    travel: 0,
    covers: points && isOnLine,
  };
}

function distance({ from, length, dx, dy }: Run, x: number, y: number): number {
  const along = Math.min(length, Math.max(0, (x - from.x) * dx + (y - from.y) * dy));
  return Math.hypot(x - from.x - along * dx, y - from.y - along * dy);
}

/** The text stands at the middle of the longest run. */
function textBeside(
  frame: PipeFrame,
  runs: readonly Run[],
  font: number,
  diameter: number,
): TextLayout {
  const { points, iconOnly } = frame.props;
  const none: Run = { from: { x: 0, y: 0 }, length: 0, dx: 1, dy: 0 };
  const { from, length, dx, dy } = runs.reduce(
    (a, b) => (b.length > a.length ? b : a),
    runs[0] ?? none,
  );
  const [x, y] = [from.x + (dx * length) / 2, from.y + (dy * length) / 2];
  const upright = Math.abs(dy) > Math.abs(dx);
  const left = x + diameter / 2 + 0.4 * font;
  const width = points ? 10 * font : upright ? frame.width - left : 0.96 * frame.width;
  const row = (offset: number): Slot => ({
    left: upright ? left : x - width / 2,
    width,
    y: y + offset * font + (upright ? -0.2 * font : (Math.sign(offset) * diameter) / 2),
    size: font,
    align: upright ? 'start' : 'middle',
  });
  if (iconOnly) return { status: row(0.85) };
  return { label: row(-0.85), value: row(upright ? 0.4 : 0.85), status: row(upright ? 1.65 : 2.1) };
}

function paintPipe(
  context: CanvasRenderingContext2D,
  paint: ValuePaint<object, ReturnType<typeof layOutPipe>>,
): void {
  const { condition, seconds = 0.5, color } = paint;
  const { line, runs, diameter } = paint.layout;
  const { name, level, reversed } = condition.look ?? {};
  const hasArrows = name === 'on' || name === 'moving';
  const wall = stateColor(paint, hasArrows);
  const [bore, marks] = isFilled(condition) ? [wall, color('surface')] : [color('surface'), wall];
  const dashes = condition.quality === 'good' ? undefined : [0.7 * diameter, 0.35 * diameter];
  paintShape(context, line, { stroke: wall, width: diameter, dashes });
  paintShape(context, line, { stroke: bore, width: 0.66 * diameter });
  if (!hasArrows && !level) return;

  // Arrows while it flows or is about to, and crosses in a warning or an alarm.
  const way = reversed ? -1 : 1;
  const phase = reversed ? 1 - (seconds % 1) : seconds % 1;
  const size = 0.24 * diameter;
  let path = '';
  for (const { from, length, dx, dy } of runs) {
    const count = Math.min(MOST_ARROWS, Math.max(1, Math.round(length / (PITCH * diameter))));
    for (let i = 0; i < count && length > 6 * size; i++) {
      const centre = (length * (i + phase)) / count;
      if (centre < 2 * size || centre > length - 2 * size) continue;
      const at = (ahead: number, aside: number) => {
        const along = centre + way * ahead * size;
        return `${from.x + dx * along - dy * aside * size} ${from.y + dy * along + dx * aside * size}`;
      };
      path += hasArrows
        ? `M${at(-0.5, -1)}L${at(0.5, 0)}L${at(-0.5, 1)}`
        : `M${at(-1, -1)}L${at(1, 1)}M${at(-1, 1)}L${at(1, -1)}`;
    }
  }
  paintShape(context, path, { stroke: marks, width: 0.16 * diameter, roundEnds: true });
}
