import { type Box, box, grow, intersects, type Point, union } from '../../nodes/box.js';
import type { Matrix } from '../../nodes/matrix.js';
import { clamp } from '../geometry.js';
import type { Extent, Frame, Layout } from '../instrument/definition.js';
import { fontFor, fullLine, type Slot, type TextLayout } from '../instrument/text-layout.js';
import type { MarkPlaces } from './mark-painter.js';
import type { EquipmentData } from './marks.js';
import { leadOf, type Port, slotBetweenLeads } from './ports.js';
import type { SymbolDrawing } from './symbol-drawing.js';

/** The properties that turn and mirror a symbol. */
export interface Orientation {
  readonly direction: keyof typeof AXES;
  readonly mirrored: boolean;
  readonly flipped: boolean;
}

/** The default box of a kind of symbol, and whether its drawing is as long as the box. */
export interface Proportions {
  readonly size: readonly [width: number, height: number];
  readonly stretches: boolean;
}

/** Where a symbol's drawing lies in its box. */
export interface Geometry {
  /** Transforms the drawing to the box. */
  readonly matrix: Matrix;
  readonly scale: number;
  readonly font: number;
  /** The part of the box that the drawing may fill. */
  readonly room: Box;
  /** How far a drawing that stretches reaches to each side of its origin, in its own units. */
  readonly halfLength: number;
  /** The factor for the widths of lines, which are the same on screen for small and large kinds. */
  readonly weight: number;
}

export interface SymbolLayout extends Layout, Geometry {
  readonly drawing: SymbolDrawing;
  readonly markPlaces: MarkPlaces;
}

/** The 2×2 matrix for each direction. Left is a mirror image, so that the symbol is not upside down. */
const AXES = {
  right: [1, 0, 0, 1],
  down: [0, 1, -1, 0],
  left: [-1, 0, 0, 1],
  up: [0, -1, 1, 0],
} as const;

/** The size of the usual symbol, and the scale of its drawing at that size. */
export const USUAL_SIZE = [100, 120] as const;
const USUAL_SCALE = 0.624;

export const isVertical = ({ direction }: Pick<Orientation, 'direction'>): boolean =>
  direction === 'up' || direction === 'down';

/** The centre is at two fifths of the height, so that pipes with typed corners can meet the symbol. */
export function geometryOf(
  extent: Extent,
  orientation: Orientation,
  { size, stretches }: Proportions,
): Geometry {
  const { width, height } = extent;
  const [usualWidth, usualHeight] = stretches ? USUAL_SIZE : size;
  const boxScale = Math.min(width / usualWidth, height / usualHeight);
  // A large kind in a small box keeps the text size of the symbols round it.
  const leastScale = Math.min(1, width / USUAL_SIZE[0], height / USUAL_SIZE[1]);
  const textScale = Math.max(leastScale, Math.min(boxScale, (1 + boxScale) / 2));
  const font = fontFor(extent, textScale);
  const radiusIn = (w: number, h: number, em: number) =>
    Math.max(1e-3, Math.min(0.46 * w, 0.4 * h - 1.4 * em, 0.6 * h - 2.8 * em));
  const isTall = stretches && isVertical(orientation);
  const radius = radiusIn(width, isTall ? Math.min(height, 1.2 * width) : height, font);
  const scale = radius / 50;
  const halfWidth = stretches && !isTall ? Math.max(radius, width / 2 - 0.4 * font) : radius;
  const halfHeight = isTall ? Math.max(radius, height / 2 - 2.4 * font) : radius;
  const x = width / 2;
  const y = isTall && halfHeight > radius ? 1.4 * font + halfHeight : 0.4 * height;

  const [a, b, c, d] = AXES[orientation.direction];
  const scaleX = orientation.mirrored ? -scale : scale;
  const scaleY = orientation.flipped ? -scale : scale;
  return {
    matrix: { a: a * scaleX, b: b * scaleY, c: c * scaleX, d: d * scaleY, e: x, f: y },
    scale,
    font,
    room: box(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight),
    halfLength: Math.round(Math.max(halfWidth, halfHeight) / scale),
    weight: (USUAL_SCALE * 50) / radiusIn(usualWidth, usualHeight, 12),
  };
}

type SymbolFrame = Frame<{ readonly iconOnly?: boolean }, EquipmentData>;

/**
 * Puts the label above the drawing, and the value and the status below. In a scene, a text moves aside
 * from the lead of a port, or to the other side of the drawing if there is room.
 */
export function textAround(
  frame: SymbolFrame,
  { room, font, scale, matrix, weight }: Geometry,
  ports: readonly Port[],
  labelInside: boolean,
): TextLayout {
  const { iconOnly } = frame.props;
  const leads = frame.data.inScene ? ports : [];
  const [topIsFree, bottomIsFree] = ['top', 'bottom'].map((edge) =>
    leads.every(({ side }) => side !== edge),
  );
  const lineAt = (y: number, size: number, side: 'top' | 'bottom', width = frame.width): Slot => {
    const isFree = side === 'top' ? topIsFree : bottomIsFree;
    const line = fullLine(frame, y, size);
    // Beside a lead, the text needs the margin too.
    return isFree ? line : slotBetweenLeads({ ...line, left: 0, width }, leads, side, font);
  };
  const above = (size: number) => lineAt(room.top - 0.72 * font, size, 'top');
  const below = (ems: number, size: number, width?: number) =>
    lineAt(room.bottom + ems * font, size, 'bottom', width);
  const emsBelow = (frame.height - room.bottom) / font;
  const wrapping = (slot: Slot): Slot => {
    const hasRoom = !bottomIsFree && slot.y + 1.3 * font <= frame.height;
    return hasRoom ? { ...slot, twoLines: [slot.y - 0.1 * font, slot.y + 0.8 * font] } : slot;
  };
  const statusAt = (ems: number) => wrapping(below(ems, font));
  const valueAndStatus = (): TextLayout => {
    const isLarge = weight < 0.9 && emsBelow >= 3.4;
    const value = isLarge ? below(1, 1.5 * font) : below(0.8, 1.15 * font);
    // Where neither fits on one line, the value and the status take one side of the lead each.
    const otherSide = below(0.8, font, value.left);
    const isCramped =
      !bottomIsFree && value.width < 5 * font && otherSide.width > 0.8 * value.width;
    if (isCramped) return { value: wrapping(value), status: wrapping(otherSide) };
    return { value, status: statusAt(isLarge ? 2.5 : 2.1) };
  };

  if (labelInside) {
    const label: Slot = {
      left: matrix.e - 35 * scale,
      width: 70 * scale,
      y: matrix.f,
      size: 22 * scale,
      align: 'middle',
      twoLines: [matrix.f - 16 * scale, matrix.f + 16 * scale],
      splitsCode: true,
    };
    if (iconOnly) return { label, status: statusAt(0.8) };
    return topIsFree && !bottomIsFree
      ? { label, value: above(1.15 * font), status: statusAt(0.8) }
      : { label, ...valueAndStatus() };
  }
  if (iconOnly) return { status: statusAt(0.8) };
  if (!topIsFree && bottomIsFree && emsBelow >= 3.3)
    return { label: below(0.62, font), value: below(1.72, 1.05 * font), status: below(2.8, font) };
  const label = above(font);
  return {
    label: topIsFree
      ? label
      : { ...label, twoLines: [label.y - 0.3 * font, label.y + 0.48 * font] },
    ...valueAndStatus(),
  };
}

/** Gives each mark a place of its own beside the drawing, clear of all leads. */
export function placeMarks(
  frame: Extent,
  { room, font, scale, matrix }: Geometry,
  ports: readonly Port[],
): MarkPlaces {
  const radius = Math.min(0.68 * font, 0.09 * frame.width);
  const inBox = (x: number) => clamp(x, 1.15 * radius, frame.width - 1.15 * radius);
  const [left, right] = [inBox(room.left - 1.1 * radius), inBox(room.right + 1.1 * radius)];
  const halfHeight = Math.max(50 * scale - 1.3 * radius, 1.1 * radius);
  const [top, bottom] = [matrix.f - halfHeight, matrix.f + halfHeight];
  // The question mark of a doubtful mark reaches beyond the radius.
  const taken = ports.map((port) => grow(leadOf(port, font), 0.08 * font));
  const boxAt = ({ x, y }: Point) => grow(box(x, y, x, y), radius);
  const steps = [0, 1, 0.125, 0.875, 0.25, 0.75, 0.375, 0.625, 0.5];
  const column = (x: number, from: number, to: number) =>
    steps.map((step) => ({ x, y: from + step * (to - from) }));
  // If leads leave no room beside the drawing, a mark covers a corner of the drawing.
  const onDrawing = [left + 2.6 * radius, right - 2.6 * radius].flatMap((x) =>
    column(x, bottom, top),
  );
  const take = (...candidates: Point[]): Point => {
    const isFree = (point: Point) => !taken.some((other) => intersects(other, boxAt(point)));
    const place = [...candidates, ...onDrawing].find(isFree) ?? candidates[0]!;
    taken.push(boxAt(place));
    return place;
  };
  const alarm = take(...column(right, top, bottom), ...column(left, top, bottom));
  const mode = take(...column(left, top, bottom), ...column(right, top, bottom));
  const interlock = take(...column(left, bottom, top), ...column(right, bottom, top));
  return { radius, mode, interlock, alarm };
}

/** Encloses the drawing with its outline, and the marks that are shown. */
export function boundsOf({ room, scale }: Geometry, places: MarkPlaces, data: EquipmentData): Box {
  return data.marks.reduce(
    (bounds, { kind }) => {
      const { x, y } = places[kind];
      return union(bounds, grow(box(x, y, x, y), 1.3 * places.radius));
    },
    grow(room, 3 * scale),
  );
}
