import { box, clamp, EMPTY } from '../../../kit/geometry.js';
import type { Box, Point } from '../../../nodes/box.js';

export type Polyline = readonly Point[];

/** A straight part of a polyline. */
export interface Section {
  readonly from: Point;
  readonly to: Point;
  /** The distance along the polyline at which the section begins. */
  readonly start: number;
  readonly length: number;
  /** The unit vector along the section. */
  readonly dx: number;
  readonly dy: number;
}

/**
 * Rounds to a binary fraction. Sums of such numbers are exact, so a route does not depend on the order
 * in which its costs were added.
 */
export const snap = (value: number): number => Math.round(value * 256) / 256 + 0;

export const snapPoint = ({ x, y }: Point): Point => ({ x: snap(x), y: snap(y) });

export const snapBox = ({ left, top, right, bottom }: Box): Box =>
  box(snap(left), snap(top), snap(right), snap(bottom));

export function boxAround(points: Polyline): Box {
  let { left, top, right, bottom } = EMPTY;
  for (let i = 0; i < points.length; i++) {
    const { x, y } = points[i]!;
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return box(left, top, right, bottom);
}

export const centreOf = ({ left, top, right, bottom }: Box): Point =>
  snapPoint({ x: (left + right) / 2, y: (top + bottom) / 2 });

export const manhattan = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** Reads pairs of x and y. */
export function toPoints(numbers: readonly number[] = []): Point[] {
  const points: Point[] = [];
  for (let i = 1; i < numbers.length; i += 2) points.push({ x: numbers[i - 1]!, y: numbers[i]! });
  return points;
}

export function sectionsOf(points: Polyline): Section[] {
  const sections: Section[] = [];
  let start = 0;
  for (let i = 1; i < points.length; i++) {
    const from = points[i - 1]!;
    const to = points[i]!;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (!length) continue;
    const dx = (to.x - from.x) / length;
    const dy = (to.y - from.y) / length;
    sections.push({ from, to, start, length, dx, dy });
    start += length;
  }
  return sections;
}

export const lengthOf = (sections: readonly Section[]): number =>
  sections.reduce((sum, { length }) => sum + length, 0);

export const pointOn = ({ from, dx, dy }: Section, along: number): Point => ({
  x: from.x + dx * along,
  y: from.y + dy * along,
});

export const nearestOn = (section: Section, { x, y }: Point): Point => {
  const { from, length, dx, dy } = section;
  return pointOn(section, clamp((x - from.x) * dx + (y - from.y) * dy, 0, length));
};

/** The part of a polyline between two distances along it. */
export function slice(sections: readonly Section[], from: number, to: number): Point[] {
  const points: Point[] = [];
  for (const section of sections) {
    const { start, length } = section;
    if (start + length <= from || start >= to) continue;
    if (!points.length) points.push(pointOn(section, Math.max(0, from - start)));
    points.push(pointOn(section, Math.min(length, to - start)));
  }
  return points;
}

/** Leaves only the ends and the corners of a polyline with right angles. */
export function cornersOf(points: Polyline): Point[] {
  const corners: Point[] = [];
  for (const point of points) {
    const last = corners.at(-1);
    const before = corners.at(-2);
    if (last && !manhattan(last, point)) continue;
    const isStraight =
      last && before && (before.x === last.x ? last.x === point.x : last.y === point.y);
    if (isStraight) corners.pop();
    corners.push(point);
  }
  return corners;
}

/** How far two polylines run together from their first points. */
export function commonLength(a: readonly Section[], b: readonly Section[]): number {
  let common = 0;
  for (const [i, section] of a.entries()) {
    const other = b[i];
    const isAlong = other?.dx === section.dx && other.dy === section.dy;
    if (!isAlong || manhattan(section.from, other.from)) break;
    common += Math.min(section.length, other.length);
  }
  return common;
}
