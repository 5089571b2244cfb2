import { isNoUnit } from '../../../data/tags/tag-display.js';
import {
  type Box,
  EMPTY,
  grow,
  intersects,
  type Point,
  union,
  withPoint,
} from '../../../nodes/box.js';
import { Scale } from '../../../nodes/scale.js';
import type { Tick } from '../../../nodes/ticks.js';
import { definePainter, type Drawing, type Theme } from '../drawing.js';
import type { Typeface } from '../typeface.js';
import { inkBox } from './lettering.js';

/**
 * In CSS pixels. Minor ticks that are closer together would blur into each other, and are left out.
 */
const MIN_TICK_SPACING = 6;

type ScaleStyle = Pick<
  Scale['props'],
  | 'tickLength'
  | 'strokeWidth'
  | 'stroke'
  | 'fill'
  | 'fontSize'
  | 'fontFamily'
  | 'fontWeight'
  | 'labels'
  | 'log'
  | 'scale'
>;

interface UnitLabel {
  readonly text: string;
  readonly before: Tick;
  readonly end: Tick;
}

// A scale with a mistake is not drawn, because the operator would trust the numbers of the default
// range.
definePainter(
  Scale,
  (node, theme) =>
    node.fault ? undefined : scaleDrawing(node.ticks, node.props, theme, unitOf(node)),
  { costly: true },
);

/** The unit, and the tick at the end of the scale, beside which the unit is written. */
function unitOf({ props: { unit, min, max }, ticks, time }: Scale): UnitLabel | undefined {
  if (time) return undefined;
  const [before, end] = max > min ? ticks.slice(-2) : ticks.slice(0, 2).reverse();
  return unit && !isNoUnit(unit) && before && end ? { text: unit, before, end } : undefined;
}

export function scaleDrawing(
  ticks: readonly Tick[],
  style: ScaleStyle,
  theme: Theme,
  unit?: UnitLabel,
): Drawing {
  const { tickLength, strokeWidth, fontSize, fontFamily, fontWeight, scale } = style;
  const stroke = theme.color(style.stroke);
  const fill = theme.color(style.fill);
  const typeface = theme.typeface(fontFamily, fontWeight);
  const majors = ticks.filter((tick) => tick.label !== undefined);
  const showsMinorTicks =
    smallestSpacing(ticks) * theme.zoom * Math.abs(scale) >= MIN_TICK_SPACING / (style.log ? 3 : 1);
  const minors = showsMinorTicks ? ticks.filter((tick) => tick.label === undefined) : [];
  const ends = majors.filter((_, i) => i === 0 || i === majors.length - 1);
  const labelled = { all: majors, ends, none: [] }[style.labels];
  const labels = fill && fontSize ? placeLabels(labelled, typeface, fontSize, tickLength) : [];
  if (unit && labels.length) labels.push(placeUnit(unit, labels, typeface, fontSize, tickLength));

  let box = EMPTY;
  for (const tick of ticks) box = withPoint(withPoint(box, tick.at), pointAlong(tick, tickLength));
  box = labels.reduce((all, label) => union(all, label.box), grow(box, strokeWidth));
  return {
    box,
    key: `${showsMinorTicks}`,
    paint(context) {
      const strokeTicks = (group: Tick[], length: number, width: number) => {
        context.beginPath();
        for (const tick of group) {
          const end = pointAlong(tick, length);
          context.moveTo(tick.at.x, tick.at.y);
          context.lineTo(end.x, end.y);
        }
        context.lineWidth = width;
        context.stroke();
      };
      if (stroke && strokeWidth) {
        context.strokeStyle = stroke;
        strokeTicks(majors, tickLength, strokeWidth);
        strokeTicks(minors, tickLength / 2, strokeWidth * 0.66);
      }
      if (fill) context.fillStyle = fill;
      for (const { line, x, y } of labels) typeface.fill(context, line, fontSize, x, y);
    },
  };
}

const pointAlong = ({ at, towards }: Tick, distance: number): Point => ({
  x: at.x + towards.x * distance,
  y: at.y + towards.y * distance,
});

/**
 * The smallest distance between neighbouring ticks. On a logarithmic scale, the distances differ.
 */
const smallestSpacing = (ticks: readonly Tick[]) =>
  Math.min(
    ...ticks.slice(1).map(({ at }, i) => Math.hypot(at.x - ticks[i]!.at.x, at.y - ticks[i]!.at.y)),
  );

/**
 * Places each label next to its tick. If labels would overlap, only every second, third or nth
 * label is kept.
 */
function placeLabels(ticks: Tick[], typeface: Typeface, size: number, tickLength: number) {
  const all = ticks.map((tick) => {
    const line = typeface.line(tick.label ?? '');
    const [halfWidth, halfHeight] = [(line.width * size) / 2, (typeface.capHeight * size) / 2];
    const clearance = Math.abs(tick.towards.x) * halfWidth + Math.abs(tick.towards.y) * halfHeight;
    const centre = pointAlong(tick, tickLength + 0.35 * size + clearance);
    const [x, y] = [centre.x - halfWidth, centre.y + halfHeight];
    return { line, x, y, box: inkBox(line, size, x, y) };
  });
  for (let stride = 1; stride < all.length; stride++) {
    const kept = all.filter((_, i) => i % stride === 0);
    const overlaps = kept.some(({ box }, i) => {
      const next = kept[(i + 1) % kept.length]!;
      return next.box !== box && intersects(grow(box, 0.2 * size), next.box);
    });
    if (!overlaps) return kept;
  }
  return all.slice(0, 1);
}

/** Places the unit in line with the labels, just beyond the last one. On a full circle, it goes further in. */
function placeUnit(
  { text, before, end }: UnitLabel,
  labels: readonly { box: Box }[],
  typeface: Typeface,
  size: number,
  tickLength: number,
) {
  const length = Math.hypot(end.at.x - before.at.x, end.at.y - before.at.y) || 1;
  const onwards = { x: (end.at.x - before.at.x) / length, y: (end.at.y - before.at.y) / length };
  const reach = (typeface.line(text).width + 4) * size;
  const candidates = [onwards, end.towards].flatMap((towards) =>
    Array.from({ length: 16 }, (_, step) => {
      const at = pointAlong({ ...end, towards }, ((step + 1) / 16) * reach);
      return placeLabels([{ ...end, at, label: text }], typeface, size, tickLength)[0]!;
    }),
  );
  const isClear = ({ box }: { box: Box }) =>
    !labels.some((label) => intersects(grow(label.box, 0.4 * size), box));
  return candidates.find(isClear) ?? candidates.at(-1)!;
}
