import { clamp } from '../../kit/geometry.js';
import { paintShape } from '../../kit/instrument/paint.js';
import { stateColor } from '../../kit/state/state-instrument.js';
import type { Point } from '../../nodes/box.js';
import type { LinePaint } from './line-layout.js';
import type { LineStyle } from './line-style.js';
import { type Polyline, type Section, sectionsOf } from './routing/polyline.js';

/** The strokes of a mark. Each has pairs of distances along and across the line, in units of the mark's size. */
type Mark = readonly (readonly number[])[];

const ARROW: Mark = [[-0.5, -1, 0.5, 0, -0.5, 1]];
const CROSS: Mark = [
  [-1, -1, 1, 1],
  [-1, 1, 1, -1],
];
const DIAMOND: Mark = [[-1, 0, 0, -1, 1, 0, 0, 1]];
const DOT: Mark = [[-0.01, 0, 0.01, 0]];
const ARROWHEAD: Mark = [[0, 0, -2, -0.9, -2, 0.9]];

/** The marks of the signal lines that follow ISA-5.1. An electric signal is dashed, and a data link has rings. */
const SIGNAL_MARKS: Record<string, Mark | undefined> = {
  pneumatic: [
    [-1, 1, 0, -1],
    [0, 1, 1, -1],
  ],
  hydraulic: [[-0.5, -1, -0.5, 1, 0.7, 1]],
  capillary: CROSS,
};

/** The distance from one arrow to the next, in diameters. */
const ARROW_SPACING = 3.2;
const MAX_MARKS = 200;

function pathOf(pieces: readonly Polyline[]): Path2D {
  const path = new Path2D();
  for (const piece of pieces)
    piece.forEach(({ x, y }, i) => (i ? path.lineTo(x, y) : path.moveTo(x, y)));
  return path;
}

/** Adds a mark at a distance along a section. A negative size mirrors the mark along the line. */
function addMark(
  path: Path2D,
  mark: Mark,
  { from, dx, dy }: Section,
  centre: number,
  size: number,
) {
  for (const stroke of mark) {
    for (let i = 0; i < stroke.length; i += 2) {
      const along = centre + stroke[i]! * size;
      const across = stroke[i + 1]! * Math.abs(size);
      const x = from.x + dx * along - dy * across;
      const y = from.y + dy * along + dx * across;
      if (i) path.lineTo(x, y);
      else path.moveTo(x, y);
    }
  }
}

/** Marks at even distances along each section, clear of the corners. */
function marksAlong(
  pieces: readonly Polyline[],
  mark: Mark,
  { size, spacing, phase = 0.5 }: { size: number; spacing: number; phase?: number },
): Path2D {
  const margin = 2 * Math.abs(size);
  const path = new Path2D();
  for (const section of pieces.flatMap(sectionsOf)) {
    const { length } = section;
    const count = clamp(Math.round(length / spacing), 1, MAX_MARKS);
    for (let i = 0; i < count && length > 3 * margin; i++) {
      const centre = (length * (i + phase)) / count;
      if (centre >= margin && centre <= length - margin) addMark(path, mark, section, centre, size);
    }
  }
  return path;
}

const isActive = ({ condition: { look } }: LinePaint) =>
  look?.name === 'on' || look?.name === 'moving';

const isFilled = ({ condition: { look, quality } }: LinePaint) =>
  look?.name === 'on' && quality === 'good';

/** A line with no reading has the author's colour, such as that of its medium. */
const colorOf = (paint: LinePaint) =>
  paint.instrument.unmeasured
    ? paint.color(paint.props.color ?? 'line')
    : stateColor(paint, isActive(paint));

/** Paints a line that is filled while on, hollow while off, dashed with a doubtful reading, and thin with none. */
function paintTube(
  context: CanvasRenderingContext2D,
  paint: LinePaint,
  pieces: readonly Polyline[],
  { plainWidth, bore }: { plainWidth: number; bore: number },
): void {
  const { diameter } = paint.layout;
  const path = pathOf(pieces);
  const stroke = colorOf(paint);
  if (paint.instrument.unmeasured)
    return paintShape(context, path, { stroke, width: plainWidth * diameter });
  const dash = Math.max(diameter, 2.4 * (1 - bore) * diameter);
  const dashes = paint.condition.quality === 'good' ? undefined : [0.7 * dash, 0.35 * dash];
  paintShape(context, path, { stroke, width: diameter, dashes });
  if (!isFilled(paint))
    paintShape(context, path, { stroke: paint.color('surface'), width: bore * diameter });
}

/** The painter of a pipe or a duct. `bore` is the width inside the walls, in diameters. */
export const fluidPainter = (bore: number): LineStyle['paint'] =>
  function (this: LineStyle, context, paint, pieces) {
    paintTube(context, paint, pieces, { plainWidth: this.plainWidth, bore });
    const { condition, seconds = 0.5, layout } = paint;
    const { level, reversed } = condition.look ?? {};
    if (!isActive(paint) && !level) return;
    // Arrows show flow, or the start of flow. Crosses show a warning or an alarm.
    const path = marksAlong(pieces, isActive(paint) ? ARROW : CROSS, {
      size: (reversed ? -0.24 : 0.24) * layout.diameter,
      spacing: ARROW_SPACING * layout.diameter,
      phase: reversed ? 1 - (seconds % 1) : seconds % 1,
    });
    const stroke = isFilled(paint) ? paint.color('surface') : colorOf(paint);
    paintShape(context, path, {
      stroke,
      width: 0.48 * (1 - bore) * layout.diameter,
      roundEnds: true,
    });
  };

/** A thin line has no room for crosses inside it, so diamonds on the line show a warning or an alarm. */
function paintAlarmMarks(
  context: CanvasRenderingContext2D,
  paint: LinePaint,
  pieces: readonly Polyline[],
  size: number,
) {
  if (!paint.condition.look?.level) return;
  const path = marksAlong(pieces, DIAMOND, { size, spacing: 8 * size });
  paintShape(context, path, { fill: colorOf(paint) });
}

function paintJunctions(
  context: CanvasRenderingContext2D,
  points: readonly Point[],
  stroke: string,
  width: number,
) {
  for (const { x, y } of points)
    paintShape(context, [x, y, x + width / 100, y], { stroke, width, roundEnds: true });
}

/** A wire has no arrows, and a dot where it joins another line. */
export function paintWire(
  this: LineStyle,
  ...[context, paint, pieces, junctions]: Parameters<LineStyle['paint']>
): void {
  const { diameter } = paint.layout;
  const stroke = colorOf(paint);
  paintTube(context, paint, pieces, { plainWidth: this.plainWidth, bore: 0.5 });
  if (paint.condition.look?.name === 'moving') {
    const path = marksAlong(pieces, DOT, { size: diameter / 2, spacing: 2 * diameter });
    paintShape(context, path, { stroke, width: diameter, roundEnds: true });
  }
  paintAlarmMarks(context, paint, pieces, diameter);
  paintJunctions(context, junctions, stroke, (paint.instrument.unmeasured ? 1.4 : 2) * diameter);
}

/** A signal line is bold while on, and dotted with a doubtful reading. */
export function paintSignalLine(
  ...[context, paint, pieces, junctions]: Parameters<LineStyle['paint']>
): void {
  const { condition, layout, props } = paint;
  const { diameter } = layout;
  const { variant = 'electric' } = props;
  const stroke = colorOf(paint);
  const width = diameter * (isFilled(paint) ? 2 : isActive(paint) ? 1.5 : 1);
  const ownDashes = variant === 'electric' ? [4 * diameter, 2.5 * diameter] : undefined;
  const dashes = condition.quality === 'good' ? ownDashes : [diameter, 2 * diameter];
  paintShape(context, pathOf(pieces), { stroke, width, dashes });

  const size = 2.6 * diameter;
  const spacing = 20 * diameter;
  const mark = SIGNAL_MARKS[variant];
  if (mark)
    paintShape(context, marksAlong(pieces, mark, { size, spacing }), { stroke, width: diameter });
  if (variant === 'data') {
    const dots = marksAlong(pieces, DOT, { size, spacing: 0.7 * spacing });
    paintShape(context, dots, { stroke, width: 4.4 * diameter, roundEnds: true });
    paintShape(context, dots, {
      stroke: paint.color('surface'),
      width: 2.4 * diameter,
      roundEnds: true,
    });
  }
  paintAlarmMarks(context, paint, pieces, 3 * diameter);

  const isConnection = variant === 'process' || variant === 'capillary';
  if (isConnection) return;
  paintJunctions(context, junctions, stroke, 3.4 * diameter);
  const last = sectionsOf(pieces.at(-1) ?? []).at(-1);
  if (!last || last.length <= 2 * size) return;
  const head = new Path2D();
  addMark(head, ARROWHEAD, last, last.length, size);
  paintShape(context, head, { fill: stroke });
}
