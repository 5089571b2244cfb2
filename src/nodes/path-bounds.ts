import { Invalid } from '../core/convert.js';
import { quote } from '../core/problem.js';
import { type Box, EMPTY, grow, type Point, union, withPoint } from './box.js';
import { RADIANS } from './polar.js';

const ARGUMENTS: Record<string, number> = { m: 2, l: 2, h: 1, v: 1, c: 6, s: 4, q: 4, t: 2, a: 7 };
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
  const pen = new Tracer();
  for (let command = ''; index < d.length;) {
    const start = index;
    const mistake = () =>
      new Invalid(`${quote(d.slice(start).trim())} is not path data. Write it like "M0 0 L10 5".`);
    const letter = read(COMMAND);
    if (letter ? !command && !/m/i.test(letter) : /^z?$/i.test(command)) return mistake();
    // Further numbers repeat a command, and after a move they are lines.
    command = letter ?? command.replace('m', 'l').replace('M', 'L');
    const kind = command.toLowerCase();
    // The canvas stores each number as a 32-bit float. Within that range, the calculations below
    // cannot overflow.
    const numbers = Array.from({ length: ARGUMENTS[kind] ?? 0 }, (_, i) =>
      Math.fround(Number(read(kind === 'a' && (i === 3 || i === 4) ? FLAG : NUMBER))),
    );
    if (!numbers.every(Number.isFinite)) return mistake();
    pen.draw(kind, command === kind, numbers);
  }
  return pen.bounds;
}

class Tracer {
  bounds = EMPTY;
  #at: Point = { x: 0, y: 0 };
  #start = this.#at;
  /** The last curve's points, which a smooth curve of the same degree continues. */
  #curve: Point[] = [];

  draw(kind: string, relative: boolean, numbers: number[]): void {
    const at = this.#at;
    const origin = relative ? at : { x: 0, y: 0 };
    const [first = 0] = numbers;
    const points = [at];
    if (kind === 's' || kind === 't') {
      const before = this.#curve.length === (kind === 's' ? 4 : 3) ? this.#curve.at(-2)! : at;
      points.push({ x: 2 * at.x - before.x, y: 2 * at.y - before.y });
    }
    if (kind === 'z') points.push(this.#start);
    else if (kind === 'h') points.push({ x: origin.x + first, y: at.y });
    else if (kind === 'v') points.push({ x: at.x, y: origin.y + first });
    else {
      for (let i = kind === 'a' ? 5 : 0; i < numbers.length; i += 2) {
        points.push({ x: origin.x + numbers[i]!, y: origin.y + numbers[i + 1]! });
      }
    }
    const end = points.at(-1)!;
    this.#at = end;
    this.#curve = points;
    if (kind === 'm') this.#start = end;
    else this.bounds = withPoint(withPoint(this.bounds, at), end);
    const along = kind === 'a' ? ellipse(at, end, numbers) : points.length > 2 && bezier(points);
    if (along) this.bounds = union(this.bounds, sample(along));
  }
}

function sample(along: (t: number) => Point): Box {
  let bounds = EMPTY;
  for (let i = 0; i <= SAMPLES; i++) bounds = withPoint(bounds, along(i / SAMPLES));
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

/** Finds an arc's centre in the space where its ellipse is the unit circle. */
function ellipse(
  from: Point,
  to: Point,
  [radiusX = 0, radiusY = 0, tilt = 0, large, clockwise]: number[],
) {
  const [cos, sin] = [Math.cos(tilt * RADIANS), Math.sin(tilt * RADIANS)];
  const [dx, dy] = [(from.x - to.x) / 2, (from.y - to.y) / 2];
  let [rx, ry] = [Math.abs(radiusX), Math.abs(radiusY)];
  let [x, y] = [(cos * dx + sin * dy) / rx, (cos * dy - sin * dx) / ry];
  const reach = Math.hypot(x, y);
  if (!reach || !Number.isFinite(reach)) return undefined;
  if (reach > 1) [rx, ry, x, y] = [rx * reach, ry * reach, x / reach, y / reach];
  const side = (large === clockwise ? -1 : 1) * Math.sqrt(Math.max(0, 1 / (x * x + y * y) - 1));
  const [cx, cy] = [side * y, -side * x];
  const start = Math.atan2(y - cy, x - cx);
  let turn = Math.atan2(-y - cy, -x - cx) - start;
  if (turn < 0 === !!clockwise) turn += clockwise ? 2 * Math.PI : -2 * Math.PI;
  return (t: number): Point => {
    const u = rx * (cx + Math.cos(start + turn * t));
    const v = ry * (cy + Math.sin(start + turn * t));
    return { x: to.x + dx + cos * u - sin * v, y: to.y + dy + sin * u + cos * v };
  };
}
