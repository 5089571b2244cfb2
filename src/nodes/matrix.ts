import type { Placement, SceneNode } from '../core/node.js';
import { type Box, box, EMPTY, type Point } from './box.js';
import { RADIANS } from './polar.js';

/** A 2D transform, with the entries named as in the canvas and SVG. */
export interface Matrix {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly e: number;
  readonly f: number;
}

export const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

export const translation = (e: number, f: number): Matrix => ({ ...IDENTITY, e, f });

/** The transform that applies `n`, then `m`. */
export const multiply = (m: Matrix, n: Matrix): Matrix => ({
  a: m.a * n.a + m.c * n.b,
  b: m.b * n.a + m.d * n.b,
  c: m.a * n.c + m.c * n.d,
  d: m.b * n.c + m.d * n.d,
  e: m.a * n.e + m.c * n.f + m.e,
  f: m.b * n.e + m.d * n.f + m.f,
});

/** A node's transform within its parent. Rotations about x and y have no perspective. */
export function localMatrix(node: SceneNode): Matrix {
  const { props, restMatrix, badgePlaces } = node;
  if (badgePlaces) return IDENTITY;
  const { a, b, c, d } = rotationMatrix(props);
  const scaleX = props.scale * props.scaleX;
  const scaleY = props.scale * props.scaleY;
  const own = {
    a: a * scaleX,
    b: b * scaleX,
    c: c * scaleY,
    d: d * scaleY,
    e: props.x,
    f: props.y,
  };
  return restMatrix ? multiply(restMatrix, own) : own;
}

function rotationMatrix({ rotation, rotationX, rotationY, orientation }: Placement) {
  if (orientation) {
    const [x = 0, y = 0, z = 0, w = 1] = orientation;
    const s = 2 / (x * x + y * y + z * z + w * w || 1);
    const [a, d] = [1 - s * (y * y + z * z), 1 - s * (x * x + z * z)];
    return { a, b: s * (x * y + z * w), c: s * (x * y - z * w), d };
  }
  const sin = Math.sin(rotation * RADIANS);
  const cos = Math.cos(rotation * RADIANS);
  if (!rotationX && !rotationY) return { a: cos, b: sin, c: -sin, d: cos };
  const cosX = Math.cos(rotationX * RADIANS);
  const cosY = Math.cos(rotationY * RADIANS);
  const shear = Math.sin(rotationX * RADIANS) * Math.sin(rotationY * RADIANS);
  return {
    a: cosY * cos,
    b: cosX * sin + shear * cos,
    c: -cosY * sin,
    d: cosX * cos - shear * sin,
  };
}

export const transformPoint = (m: Matrix, { x, y }: Point): Point => ({
  x: m.a * x + m.c * y + m.e,
  y: m.b * x + m.d * y + m.f,
});

export function transformBox(m: Matrix, { left, top, right, bottom }: Box): Box {
  if (!(left <= right)) return EMPTY;
  const { x, y } = transformPoint(m, { x: (left + right) / 2, y: (top + bottom) / 2 });
  const halfWidth = (Math.abs(m.a) * (right - left) + Math.abs(m.c) * (bottom - top)) / 2;
  const halfHeight = (Math.abs(m.b) * (right - left) + Math.abs(m.d) * (bottom - top)) / 2;
  return box(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight);
}

/** The inverse of a transform. If the transform has no inverse, all entries are NaN. */
export function invert({ a, b, c, d, e, f }: Matrix): Matrix {
  const k = 1 / (a * d - b * c || NaN);
  return {
    a: k * d,
    b: -k * b,
    c: -k * c,
    d: k * a,
    e: k * (c * f - d * e),
    f: k * (b * e - a * f),
  };
}

/** Applies the inverse of a transform to a point. */
export const untransformPoint = (matrix: Matrix, point: Point): Point =>
  transformPoint(invert(matrix), point);
