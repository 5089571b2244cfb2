import { Invalid } from '../core/convert.js';
import { quote } from '../core/problem.js';
import { type Box, EMPTY, grow, type Point, union, withPoint } from './box.js';
import { RADIANS } from './polar.js';

const ARGUMENT_COUNTS: Record<string, number> = {
  m: 2,
  l: 2,
  h: 1,
  v: 1,
  c: 6,
  s: 4,
  q: 4,
  t: 2,
  a: 7,
};
const COMMAND = /[\s,]*([mlhvcsqtaz])/iy;
const NUMBER = /[\s,]*([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)/iy;
// An arc's flags need no separator: "a1 1 0 011 1" is how optimisers write them.
const FLAG = /[\s,]*([01])/y;
const SAMPLES = 32;

/**
 * The bounding box of SVG path data. A canvas can draw path data, but cannot measure or validate
 * it.
 */
export function pathBounds(d: string): Box | Invalid {
  let index = 0;
  const read = (pattern: RegExp) => {
    pattern.lastIndex = index;
    const match = pattern.exec(d);
    if (match) index = pattern.lastIndex;
    return match?.[1];
  };
  const tracer = new BoundsTracer();
  for (let command = ''; index < d.length;) {
    const start = index;
    const mistake = () =>
      new Invalid(`${quote(d.slice(start).trim())} is not path data. Write it like "M0 0 L10 5".`);
    const letter = read(COMMAND);
    // A path must start with a move, and numbers need a command that takes them.
    if (letter && !command && !/m/i.test(letter)) return mistake();
    if (!letter && /^z?$/i.test(command)) return mistake();
    // Further numbers repeat a command, and after a move they are lines.
    command = letter ?? command.replace('m', 'l').replace('M', 'L');
    const kind = command.toLowerCase();
    // The canvas stores each number as a 32-bit float. Within that range, the calculations below
    // cannot overflow.
    const numbers = Array.from({ length: ARGUMENT_COUNTS[kind] ?? 0 }, (_, i) =>
      Math.fround(Number(read(kind === 'a' && (i === 3 || i === 4) ? FLAG : NUMBER))),
    );
    if (!numbers.every(Number.isFinite)) return mistake();
    tracer.draw(kind, command === kind, numbers);
  }
  return tracer.bounds;
}

class BoundsTracer {
  bounds = EMPTY;
  #position: Point = { x: 0, y: 0 };
  #start = this.#position;
  /** The last curve's points, which a smooth curve of the same degree continues. */
  #curve: Point[] = [];

  draw(kind: string, relative: boolean, numbers: number[]): void {
    const current = this.#position;
    const origin = relative ? current : { x: 0, y: 0 };
    const [first = 0] = numbers;
    const points = [current];
    if (kind === 's' || kind === 't') {
      const before = this.#curve.length === (kind === 's' ? 4 : 3) ? this.#curve.at(-2)! : current;
      points.push({ x: 2 * current.x - before.x, y: 2 * current.y - before.y });
    }
    if (kind === 'z') points.push(this.#start);
    else if (kind === 'h') points.push({ x: origin.x + first, y: current.y });
    else if (kind === 'v') points.push({ x: current.x, y: origin.y + first });
    else {
      for (let i = kind === 'a' ? 5 : 0; i < numbers.length; i += 2) {
        points.push({ x: origin.x + numbers[i]!, y: origin.y + numbers[i + 1]! });
      }
    }
    const end = points.at(-1)!;
    this.#position = end;
    this.#curve = points;
    if (kind === 'm') this.#start = end;
    else this.bounds = withPoint(withPoint(this.bounds, current), end);
    const pointAt =
      kind === 'a' ? ellipse(current, end, numbers) : points.length > 2 && bezier(points);
    if (pointAt) this.bounds = union(this.bounds, boundsOfCurve(pointAt));
  }
}

function boundsOfCurve(pointAt: (t: number) => Point): Box {
  let bounds = EMPTY;
  for (let i = 0; i <= SAMPLES; i++) bounds = withPoint(bounds, pointAt(i / SAMPLES));
  const { left, top, right, bottom } = bounds;
  // The most that a curve can bulge between two samples.
  return grow(bounds, 0.003 * Math.max(right - left, bottom - top));
}

const bezier = (controls: Point[]) => (t: number) => {
  let points = controls;
  while (points.length > 1) {
    points = points.slice(1).map(({ x, y }, i) => ({
      x: points[i]!.x * (1 - t) + x * t,
      y: points[i]!.y * (1 - t) + y * t,
    }));
  }
  return points[0]!;
};

/**
 * Returns the function that gives the points of an elliptical arc, for `t` from 0 to 1. The centre
 * is found in the coordinates in which the ellipse is the unit circle.
 */
function ellipse(
  from: Point,
  to: Point,
  [radiusX = 0, radiusY = 0, tilt = 0, large, clockwise]: number[],
) {
  const [cos, sin] = [Math.cos(tilt * RADIANS), Math.sin(tilt * RADIANS)];
  const [dx, dy] = [(from.x - to.x) / 2, (from.y - to.y) / 2];
  let [rx, ry] = [Math.abs(radiusX), Math.abs(radiusY)];
  let [x, y] = [(cos * dx + sin * dy) / rx, (cos * dy - sin * dx) / ry];
  const radiusScale = Math.hypot(x, y);
  if (!radiusScale || !Number.isFinite(radiusScale)) return undefined;
  if (radiusScale > 1)
    [rx, ry, x, y] = [rx * radiusScale, ry * radiusScale, x / radiusScale, y / radiusScale];
  const side = (large === clockwise ? -1 : 1) * Math.sqrt(Math.max(0, 1 / (x * x + y * y) - 1));
  const [cx, cy] = [side * y, -side * x];
  const start = Math.atan2(y - cy, x - cx);
  let sweepAngle = Math.atan2(-y - cy, -x - cx) - start;
  if (sweepAngle < 0 === !!clockwise) sweepAngle += clockwise ? 2 * Math.PI : -2 * Math.PI;
  return (t: number): Point => {
    const u = rx * (cx + Math.cos(start + sweepAngle * t));
    const v = ry * (cy + Math.sin(start + sweepAngle * t));
    return { x: to.x + dx + cos * u - sin * v, y: to.y + dy + sin * u + cos * v };
  };
}
