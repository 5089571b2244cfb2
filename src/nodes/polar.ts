import { type Box, EMPTY, type Point, withPoint } from './box.js';

export const RADIANS = Math.PI / 180;

/** The point at an angle, in degrees clockwise from twelve o'clock. */
export const polar = (radius: number, angle: number): Point => ({
  x: radius * Math.sin(angle * RADIANS),
  y: -radius * Math.cos(angle * RADIANS),
});

/** The box around an arc about the origin. */
export function arcBox(radius: number, from: number, to: number): Box {
  const first = Math.min(from, to) % 360;
  const last = first + Math.min(Math.abs(to - from), 360);
  let bounds = withPoint(withPoint(EMPTY, polar(radius, first)), polar(radius, last));
  for (let angle = Math.ceil(first / 90) * 90; angle < last; angle += 90) {
    bounds = withPoint(bounds, polar(radius, angle));
  }
  return bounds;
}
