import { Invalid, toNumbers } from '../../core/convert.js';
import type { Placement } from '../../core/node.js';
import { RADIANS } from '../../nodes/polar.js';

export type Vector = readonly number[];

export const AXES = ['x', 'y', 'z'] as const;

/** Reads a list of numbers, the same as text, or an object with `x`, `y` and perhaps `z` and `w`. */
function componentsOf(value: unknown): number[] {
  const isObject = Object(value) === value && !Array.isArray(value);
  const { x, y, z, w } = Object(value) as Record<string, unknown>;
  const numbers = toNumbers(
    isObject ? [x, y, z, w].filter((each, i) => i < 2 || each !== undefined) : value,
  );
  return numbers instanceof Invalid ? [] : numbers;
}

/** x and y, and perhaps z. Undefined for anything else. */
export function toPosition(value: unknown): Vector | undefined {
  const components = componentsOf(value);
  return components.length === 2 || components.length === 3 ? components : undefined;
}

/** A unit quaternion, from x y z w or from degrees about x, y and z. Undefined for anything else. */
export function toOrientation(value: unknown): Vector | undefined {
  const components = componentsOf(value);
  if (components.length === 3) return components.map(turnAbout).reduce(multiply);
  const length = Math.hypot(...components);
  return components.length === 4 && length ? components.map((each) => each / length) : undefined;
}

export const orientationOf = (props: Placement): Vector | undefined =>
  toOrientation(props.orientation ?? [props.rotationX, props.rotationY, props.rotation]);

function turnAbout(degrees: number, axis: number): Vector {
  const half = (degrees * RADIANS) / 2;
  return [0, 0, 0, Math.cos(half)].with(axis, Math.sin(half));
}

/** The turn `second`, after the turn `first`. */
export function multiply(second: Vector, first: Vector): Vector {
  const [ax = 0, ay = 0, az = 0, aw = 1] = second;
  const [bx = 0, by = 0, bz = 0, bw = 1] = first;
  return [
    aw * bx + ax * bw + ay * bz - az * by,
    aw * by - ax * bz + ay * bw + az * bx,
    aw * bz + ax * by - ay * bx + az * bw,
    aw * bw - ax * bx - ay * by - az * bz,
  ];
}

export const inverse = ([x = 0, y = 0, z = 0, w = 1]: Vector): Vector => [-x, -y, -z, w];
