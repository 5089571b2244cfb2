import { EMPTY, grow, transformBox, transformPoint } from '../../kit/geometry.js';
import type { Extent, Frame, Layout, ValuePaint } from '../../kit/instrument/definition.js';
import { fontFor } from '../../kit/instrument/text-layout.js';
import type { Point } from '../../nodes/box.js';
import type { Matrix } from '../../nodes/matrix.js';
import type { LineProps } from './line.js';
import type { LineStyle } from './line-style.js';
import { NO_TEXT, routedFont, textBeside, type TextForm, textInBox } from './line-text.js';
import type { Details } from './routing/details.js';
import { STEP_X, STEP_Y } from './routing/route-grid.js';
import {
  boxAround,
  lengthOf,
  nearestOn,
  type Polyline,
  sectionsOf,
  slice,
  toPoints,
} from './routing/polyline.js';
import { directionOf } from './routing/terminals.js';

/** A line's route, in the coordinates of its plan. */
export interface Routed {
  readonly points: Polyline;
  readonly details: Details;
  /** Transforms to the line's own coordinates. */
  readonly toLocal: Matrix;
}

export const isSameRoute = (a: Routed | undefined, b: Routed | undefined): boolean =>
  a?.points === b?.points &&
  a?.details === b?.details &&
  JSON.stringify(a?.toLocal) === JSON.stringify(b?.toLocal);

/** What the layout of a line with `from` or `to` depends on. */
export interface RouteData {
  readonly route: Routed | undefined;
  readonly textForm: TextForm | undefined;
  /** With no route: where to show that the line has a mistake. Empty if nothing is to be drawn. */
  readonly placeholder: Polyline;
}

export interface LineLayout extends Layout {
  /** In the line's own coordinates. */
  readonly corners: Polyline;
  readonly diameter: number;
}

export type LinePaint = ValuePaint<LineProps, LineLayout, RouteData | undefined>;

/** A touch this near to a thin line hits it, in CSS pixels. */
const MIN_TOUCH_DISTANCE = 6;

/** The corners, font and diameter of a line with `points`, or of one that crosses its box. */
export function fixedGeometry(extent: Extent, props: LineProps, style: LineStyle) {
  const { width, height, zoom } = extent;
  const { points, direction } = props;
  const isVertical = direction === 'up' || direction === 'down';
  const scale = Math.min(isVertical ? width / 130 : height / 72, 1.6);
  const font = points ? fontFor({ width, zoom, height: Infinity }, 1) : fontFor(extent, scale, 5.2);
  const diameter = props.diameter ?? 0.085 * style.diameter * font;
  const x = style.room * diameter;
  const straight = isVertical ? [x, 0, x, height] : [0, 0.4 * height, width, 0.4 * height];
  const corners = toPoints(points ?? straight);
  if (!points && (direction === 'left' || direction === 'up')) corners.reverse();
  return { corners, font, diameter };
}

export function layOutLine(
  frame: Frame<LineProps, RouteData | undefined>,
  style: LineStyle,
): LineLayout {
  const { props, data, zoom } = frame;
  const { corners, font, diameter } = data
    ? {
        corners: data.route ? localCorners(data.route) : data.placeholder,
        font: routedFont(frame),
        diameter: props.diameter ?? style.diameter,
      }
    : fixedGeometry(frame, props, style);
  const sections = sectionsOf(corners);
  const width = style.room * diameter;
  const isInBox = !data && !props.points;
  const reach = data ? Math.max(width / 2, MIN_TOUCH_DISTANCE / zoom) : width / 2;
  const covers = (x: number, y: number) =>
    sections.some((section) => {
      const nearest = nearestOn(section, { x, y });
      return Math.hypot(x - nearest.x, y - nearest.y) <= reach;
    });
  const textStyle = { font, diameter: width, iconOnly: props.iconOnly };
  return {
    corners,
    diameter,
    text: data?.route
      ? routedText(data.route, data.textForm)
      : textBeside(sections, textStyle, isInBox ? frame.width : undefined),
    bounds: corners.length ? grow(boxAround(corners), reach) : EMPTY,
    travel: 0,
    covers: isInBox ? undefined : covers,
  };
}

export const localCorners = ({ points, toLocal }: Routed): Point[] =>
  points.map((point) => transformPoint(toLocal, point));

function routedText({ details: { text }, toLocal }: Routed, form: TextForm | undefined) {
  if (!text || !form) return NO_TEXT;
  const { a, b, c, d } = toLocal;
  const [x, y] = [STEP_X[text.side], STEP_Y[text.side]];
  const side = directionOf({ dx: a * x + c * y, dy: b * x + d * y });
  const { left, top, right, bottom } = transformBox(toLocal, text.box);
  const [centreX, centreY] = [(left + right) / 2, (top + bottom) / 2];
  const place = {
    left: centreX - form.width / 2,
    right: centreX + form.width / 2,
    top: centreY - form.height / 2,
    bottom: centreY + form.height / 2,
  };
  return textInBox(form, place, side);
}

/** The parts of a route that are drawn: without its gaps, and without a length at each end. */
export function piecesOf({ points, details, toLocal }: Routed, trims: readonly number[]) {
  const sections = sectionsOf(points);
  const end = lengthOf(sections) - trims[1]!;
  const pieces: Polyline[] = [];
  let start = trims[0]!;
  for (const [from, to] of [...details.gaps, [end, end] as const]) {
    const piece = start < Math.min(from, end) ? slice(sections, start, Math.min(from, end)) : [];
    if (piece.length) pieces.push(piece.map((point) => transformPoint(toLocal, point)));
    start = Math.max(start, to);
  }
  return pieces;
}
