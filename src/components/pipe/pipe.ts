import type { PropsOf, Schema } from '../../core/property.js';
import { clamp, EMPTY, grow, withPoint } from '../../kit/geometry.js';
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
  /** The corners, as pairs of x and y in the direction of flow. By default, a straight line across the box. */
  points: { type: 'numbers' },
  /** The thickness of the pipe. */
  diameter: { type: 'length', min: 1e-6, cosmetic: true },
} as const satisfies Schema;

type PipeFrame = Frame<PropsOf<typeof properties> & { iconOnly: boolean }>;

/** A straight section of the pipe. `dx` and `dy` are the unit vector along the section. */
interface Section {
  readonly from: Point;
  readonly length: number;
  readonly dx: number;
  readonly dy: number;
}

/** The distance from one arrow to the next, in diameters. */
const ARROW_SPACING = 3.2;
const MAX_ARROWS = 200;

const isFilled = ({ look, quality }: Pick<Condition, 'look' | 'quality'>) =>
  look?.name === 'on' && quality === 'good';

/** A pipe is filled while there is flow, hollow with no flow, and dashed with a doubtful reading. */
export class Pipe extends StateInstrument.defineStates('pipe', {
  properties,
  size: ({ points }, inScene) => (points && inScene ? [1e-6, 1e-6] : [200, 72, 'rigid']),
  vocabulary: () => ({ words: ['No flow', 'Flowing'] }),
  validate: ({ points }) =>
    pointsMistake(points) ??
    (points && points.length < 4 ? 'points: a pipe needs two corners or more.' : undefined),
  layout: layOutPipe,
  animates: ({ animated }, condition) => animated && isFilled(condition),
  // A pipe's box may be most of the screen, which is too large for a cached picture.
  paintValue: paintPipe,
}) {}

function layOutPipe(frame: PipeFrame) {
  const { width, height, props } = frame;
  const { points, direction } = props;
  const isVertical = direction === 'up' || direction === 'down';
  const scale = Math.min(isVertical ? width / 130 : height / 72, 1.6);
  const font = points ? fontFor({ ...frame, height: Infinity }, 1) : fontFor(frame, scale, 5.2);
  const diameter = props.diameter ?? 0.85 * font;
  const straightLine = isVertical
    ? [diameter, 0, diameter, height]
    : [0, 0.4 * height, width, 0.4 * height];
  const line = points ?? straightLine;
  const corners: Point[] = [];
  for (let i = 0; i < line.length; i += 2) corners.push({ x: line[i]!, y: line[i + 1] ?? 0 });
  if (!points && (direction === 'left' || direction === 'up')) corners.reverse();
  const sections = corners.slice(1).map((to, i): Section => {
    const from = corners[i]!;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    return { from, length, dx: (to.x - from.x) / length || 0, dy: (to.y - from.y) / length || 0 };
  });
  const isOnLine = (x: number, y: number) =>
    sections.some((section) => distance(section, x, y) <= diameter / 2);
  return {
    line,
    sections,
    diameter,
    text: textBeside(frame, sections, font, diameter),
    bounds: grow(corners.reduce(withPoint, EMPTY), diameter / 2),
    travel: 0,
    covers: points && isOnLine,
  };
}

function distance({ from, length, dx, dy }: Section, x: number, y: number): number {
  const along = clamp((x - from.x) * dx + (y - from.y) * dy, 0, length);
  return Math.hypot(x - from.x - along * dx, y - from.y - along * dy);
}

/** Places the text at the middle of the longest section. */
function textBeside(
  frame: PipeFrame,
  sections: readonly Section[],
  font: number,
  diameter: number,
): TextLayout {
  const { points, iconOnly } = frame.props;
  const emptySection: Section = { from: { x: 0, y: 0 }, length: 0, dx: 1, dy: 0 };
  const { from, length, dx, dy } = sections.reduce(
    (a, b) => (b.length > a.length ? b : a),
    sections[0] ?? emptySection,
  );
  const [x, y] = [from.x + (dx * length) / 2, from.y + (dy * length) / 2];
  const isVertical = Math.abs(dy) > Math.abs(dx);
  const left = x + diameter / 2 + 0.4 * font;
  const widthInBox = isVertical ? frame.width - left : 0.96 * frame.width;
  const width = points ? 10 * font : widthInBox;
  const row = (offset: number): Slot => ({
    left: isVertical ? left : x - width / 2,
    width,
    y: y + offset * font + (isVertical ? -0.2 * font : (Math.sign(offset) * diameter) / 2),
    size: font,
    align: isVertical ? 'start' : 'middle',
  });
  if (iconOnly) return { status: row(0.85) };
  return {
    label: row(-0.85),
    value: row(isVertical ? 0.4 : 0.85),
    status: row(isVertical ? 1.65 : 2.1),
  };
}

function paintPipe(
  context: CanvasRenderingContext2D,
  paint: ValuePaint<object, ReturnType<typeof layOutPipe>>,
): void {
  const { condition, seconds = 0.5, color } = paint;
  const { line, sections, diameter } = paint.layout;
  const { name, level, reversed } = condition.look ?? {};
  const hasArrows = name === 'on' || name === 'moving';
  const wallColor = stateColor(paint, hasArrows);
  const [insideColor, markColor] = isFilled(condition)
    ? [wallColor, color('surface')]
    : [color('surface'), wallColor];
  const dashes = condition.quality === 'good' ? undefined : [0.7 * diameter, 0.35 * diameter];
  paintShape(context, line, { stroke: wallColor, width: diameter, dashes });
  paintShape(context, line, { stroke: insideColor, width: 0.66 * diameter });
  if (!hasArrows && !level) return;

  // Arrows show flow, or the start of flow. Crosses show a warning or an alarm.
  const direction = reversed ? -1 : 1;
  const phase = reversed ? 1 - (seconds % 1) : seconds % 1;
  const size = 0.24 * diameter;
  let path = '';
  for (const { from, length, dx, dy } of sections) {
    const count = clamp(Math.round(length / (ARROW_SPACING * diameter)), 1, MAX_ARROWS);
    for (let i = 0; i < count && length > 6 * size; i++) {
      const centre = (length * (i + phase)) / count;
      if (centre < 2 * size || centre > length - 2 * size) continue;
      const pointAt = (ahead: number, aside: number) => {
        const along = centre + direction * ahead * size;
        return `${from.x + dx * along - dy * aside * size} ${from.y + dy * along + dx * aside * size}`;
      };
      path += hasArrows
        ? `M${pointAt(-0.5, -1)}L${pointAt(0.5, 0)}L${pointAt(-0.5, 1)}`
        : `M${pointAt(-1, -1)}L${pointAt(1, 1)}M${pointAt(-1, 1)}L${pointAt(1, -1)}`;
    }
  }
  paintShape(context, path, { stroke: markColor, width: 0.16 * diameter, roundEnds: true });
}
