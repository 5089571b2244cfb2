// Path data for the shapes that many symbols share.
import { circlePath } from '../../kit/state/signs.js';

export const rect = (left: number, top: number, right: number, bottom: number): string =>
  `M${left} ${top}H${right}V${bottom}H${left}Z`;

export function roundRect(left: number, top: number, right: number, bottom: number, r = 5): string {
  const arc = `A${r} ${r} 0 0 1`;
  return `M${left + r} ${top}H${right - r}${arc} ${right} ${top + r}V${bottom - r}${arc} ${right - r} ${bottom}H${left + r}${arc} ${left} ${bottom - r}V${top + r}${arc} ${left + r} ${top}Z`;
}

/** An upright shell with dished heads. */
export function upright(halfWidth: number, top: number, bottom: number, dish: number): string {
  const arc = `A${halfWidth} ${dish} 0 0 1`;
  return `M${-halfWidth} ${top + dish}${arc} ${halfWidth} ${top + dish}V${bottom - dish}${arc} ${-halfWidth} ${bottom - dish}Z`;
}

/** A horizontal shell with dished heads. */
export function lying(halfLength: number, halfHeight: number, dish: number): string {
  const [x, arc] = [halfLength - dish, `A${dish} ${halfHeight} 0 0 1`];
  return `M${-x} ${-halfHeight}H${x}${arc} ${x} ${halfHeight}H${-x}${arc} ${-x} ${-halfHeight}Z`;
}

/** Evenly spaced positions from one to another, about `spacing` apart. A very long drawing gets at most 200. */
export function spaced(from: number, to: number, spacing: number): number[] {
  const gaps = Math.min(199, Math.max(1, Math.round(Math.abs(to - from) / spacing)));
  return Array.from({ length: gaps + 1 }, (_, i) => from + ((to - from) * i) / gaps);
}

/** Joins the path data for each of some positions. */
export const each = (positions: readonly number[], path: (position: number) => string): string =>
  positions.map(path).join('');

/** A horizontal zigzag around `y`. */
export const zigzag = (
  from: number,
  to: number,
  y: number,
  amplitude: number,
  step: number,
): string =>
  `M${spaced(from, to, step)
    .map((x, i) => `${x} ${y + (i % 2 ? -amplitude : amplitude)}`)
    .join(' ')}`;

/** Lines that radiate from a point, between two radii. */
export function spokes(count: number, inner: number, outer: number, x = 0, y = 0): string {
  return each(spaced(0, count - 1, 1), (i) => {
    const angle = (2 * Math.PI * i) / count;
    const at = (r: number) => `${x + r * Math.sin(angle)} ${y - r * Math.cos(angle)}`;
    return `M${at(inner)}L${at(outer)}`;
  });
}

/** Rings so close together that their lines make a solid dot. */
export const dot = (x: number, y: number): string => circlePath(1.5, x, y) + circlePath(3.5, x, y);

/** A nozzle on each side, from `x` to the edge of the drawing. */
export const nozzles = (x: number, half = 9): string =>
  rect(-48, -half, -x, half) + rect(x, -half, 48, half);

/** A line on each side, from `x` to the edge of the drawing. */
export const stubs = (x: number): string => `M-48 0H${-x}M${x} 0H48`;

/** The ports of equipment that sits in a straight line. */
export const IN_LINE = { inlet: [-48, 0], outlet: [48, 0] } as const;

/** The letter M, `size` units to each side of the origin. */
export const letterM = (size: number): string =>
  `M${-size} ${size}V${-size}L0 ${0.4 * size} ${size} ${-size}V${size}`;

/** One period of a sine wave, `size` units to each side of a point. */
export const sine = (size: number, x = 0, y = 0): string =>
  `M${x - size} ${y}q${size / 2} ${-size} ${size} 0t${size} 0`;
