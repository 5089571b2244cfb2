export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A position, with y downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The empty box. It intersects no box, and adds nothing to a union. */
export const EMPTY: Box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };

export const box = (left: number, top: number, right: number, bottom: number): Box => ({
  left,
  top,
  right,
  bottom,
});

export const isEmpty = (a: Box): boolean => !(a.left < a.right && a.top < a.bottom);

export const area = (a: Box): number => (isEmpty(a) ? 0 : (a.right - a.left) * (a.bottom - a.top));

export const grow = (a: Box, by: number): Box =>
  box(a.left - by, a.top - by, a.right + by, a.bottom + by);

export const shift = (a: Box, x: number, y: number): Box =>
  box(a.left + x, a.top + y, a.right + x, a.bottom + y);

export const union = (a: Box, b: Box): Box =>
  box(
    Math.min(a.left, b.left),
    Math.min(a.top, b.top),
    Math.max(a.right, b.right),
    Math.max(a.bottom, b.bottom),
  );

export function intersection(a: Box, b: Box): Box {
  const shared = box(
    Math.max(a.left, b.left),
    Math.max(a.top, b.top),
    Math.min(a.right, b.right),
    Math.min(a.bottom, b.bottom),
  );
  return isEmpty(shared) ? EMPTY : shared;
}

export const intersects = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const contains = (a: Box, b: Box): boolean =>
  a.left <= b.left && a.top <= b.top && a.right >= b.right && a.bottom >= b.bottom;

export const containsPoint = (a: Box, { x, y }: Point): boolean => contains(a, box(x, y, x, y));

export const withPoint = (a: Box, { x, y }: Point): Box => union(a, box(x, y, x, y));
