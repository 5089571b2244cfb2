import type { Point } from '../../nodes/box.js';
import { type Matrix, transformPoint } from '../../nodes/matrix.js';

export const SIDES = ['left', 'right', 'top', 'bottom'] as const;

/** The way in which a pipe leaves a port. */
export type Side = (typeof SIDES)[number];

/** A point in a node's own box at which a pipe or a wire meets the node. */
export interface Port extends Point {
  readonly side: Side;
}

/** A port in a symbol's drawing. By default, its side is the nearest edge of the drawing. */
export type PortDefinition = readonly [x: number, y: number, side?: Side];

const OUTWARD = { left: [-1, 0], right: [1, 0], top: [0, -1], bottom: [0, 1] } as const;

function sideOf(x: number, y: number): Side {
  if (Math.abs(x) >= Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'top' : 'bottom';
}

/** Transforms the ports of a drawing to the node's box. */
export function placePorts(
  ports: Readonly<Record<string, PortDefinition>>,
  matrix: Matrix,
): Record<string, Port> {
  const { a, b, c, d } = matrix;
  const placed: Record<string, Port> = {};
  for (const [name, [x, y, side = sideOf(x, y)]] of Object.entries(ports)) {
    const [dx, dy] = OUTWARD[side];
    placed[name] = {
      ...transformPoint(matrix, { x, y }),
      side: sideOf(a * dx + c * dy, b * dx + d * dy),
    };
  }
  return placed;
}
