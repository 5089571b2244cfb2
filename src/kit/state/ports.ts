import { type Box, box, type Point } from '../../nodes/box.js';
import { type Matrix, transformPoint } from '../../nodes/matrix.js';
import { clamp } from '../geometry.js';
import type { Slot } from '../instrument/text-layout.js';

export const SIDES = ['left', 'right', 'top', 'bottom'] as const;

/** The way in which a pipe leaves a port. */
export type Side = (typeof SIDES)[number];

/** A point in a node's own box at which a pipe or a wire meets the node. */
export interface Port extends Point {
  readonly side: Side;
  /** The width of the line that ends here, if that is wider than a usual pipe. */
  readonly lineWidth?: number | undefined;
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

/** Half the width of the strip that is kept free for a usual pipe, in ems. */
const CLEARANCE = 0.62;
/** The space between a wider line and a text, in ems. */
const MARGIN = 0.2;
const USUAL_FONT = 12;

/** The ports, each with the width of its line from a frame's `data.lineWidths`. */
export const withLineWidths = (
  ports: Readonly<Record<string, Port>>,
  widths: Readonly<Record<string, number>>,
): Port[] =>
  Object.entries(ports).map(([name, port]) =>
    Object.hasOwn(widths, name) ? { ...port, lineWidth: widths[name] } : port,
  );

/** The strip from a port outwards, which must stay free of text and marks. */
export function leadOf({ x, y, side, lineWidth = 0 }: Port, font: number): Box {
  const half = Math.max(CLEARANCE * font, lineWidth / 2 + MARGIN * font);
  if (side === 'left') return box(-Infinity, y - half, x, y + half);
  if (side === 'right') return box(x, y - half, Infinity, y + half);
  if (side === 'top') return box(x - half, -Infinity, x + half, y);
  return box(x - half, y, x + half, Infinity);
}

/** Narrows a slot above or below a drawing to the widest gap between the leads of the ports on that side. */
export function slotBetweenLeads(
  slot: Slot,
  ports: readonly Port[],
  side: 'top' | 'bottom',
  font: number,
): Slot {
  // A pipe is no thinner at a small symbol, so the strip keeps its usual width where there is room.
  const em = clamp(USUAL_FONT, font, 1.5 * font);
  const leads = ports.filter((port) => port.side === side).map((port) => leadOf(port, em));
  if (!leads.length) return slot;
  leads.sort((a, b) => a.left - b.left);
  const gaps = [...leads, undefined].map((next, i): Slot => {
    const previous = leads[i - 1];
    const left = previous?.right ?? slot.left;
    const width = Math.max(0, Math.min(next?.left ?? Infinity, slot.left + slot.width) - left);
    return { ...slot, left, width, align: previous ? 'start' : 'end' };
  });
  // Of equal gaps, the last one is used, so that text is usually to the right of a pipe.
  return gaps.reduce((best, gap) => (gap.width > best.width - 0.5 ? gap : best));
}
