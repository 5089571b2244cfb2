import { box, contains, grow, intersects } from '../../../kit/geometry.js';
import type { Box } from '../../../nodes/box.js';
import { boxAround, commonLength, type Section, snap } from './polyline.js';
import type { Direction } from './route-grid.js';
import { type LaidLine, sectionsFrom, type Segment, type TextSize } from './route.js';

/** Another line with which a line shares the way from a port, and for how long. */
export interface SharedWay {
  readonly line: number;
  readonly length: number;
  /** The other line's drawn radius. */
  readonly radius: number;
  /** True if the other line is laid first. */
  readonly isEarlier: boolean;
}

export interface TextPlace {
  readonly box: Box;
  /** Which of the request's `texts` fits. */
  readonly form: number;
  /** The direction from the line to the text. */
  readonly side: Direction;
}

/** What a line's drawing depends on, apart from its route. */
export interface Details {
  /** The stretches that are left out where other lines cross, as distances along the line, in order. */
  readonly gaps: readonly (readonly [from: number, to: number])[];
  /** For each end, the lines that come from the same port. */
  readonly shared: readonly (readonly SharedWay[])[];
  /** For each end that is on another line, the drawn radius of that line. */
  readonly tees: readonly (number | undefined)[];
  readonly text: TextPlace | undefined;
}

/** The gaps in a line. At a crossing, the thinner line has the gap, or else the vertical one. */
export function gapsIn(line: LaidLine, segments: readonly Segment[]): Details['gaps'] {
  const { drawnRadius, spacing } = line.request;
  const gaps: [number, number][] = [];
  for (const section of line.sections) {
    for (const { section: other, line: crossing } of segments) {
      const { drawnRadius: otherRadius, ends } = crossing.request;
      const givesWay = otherRadius === drawnRadius ? !!section.dy : otherRadius > drawnRadius;
      // A line with fixed points is always drawn whole.
      if (ends && !givesWay) continue;
      const sine = section.dx * other.dy - section.dy * other.dx;
      if (!sine) continue;
      const x = other.from.x - section.from.x;
      const y = other.from.y - section.from.y;
      const along = (x * other.dy - y * other.dx) / sine;
      const alongOther = (x * section.dy - y * section.dx) / sine;
      const isInside = (at: number, { length }: Section) => at > 0.01 && at < length - 0.01;
      if (!isInside(along, section) || !isInside(alongOther, other)) continue;
      const half = Math.min(otherRadius / Math.abs(sine), 4 * otherRadius) + spacing / 2;
      gaps.push([section.start + along - half, section.start + along + half]);
    }
  }
  return gaps.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/** For each end of a line, the other lines of its kind that come from the same port. `others` are in the order of laying. */
export function sharedWays(line: LaidLine, others: readonly LaidLine[]): Details['shared'] {
  const position = others.indexOf(line);
  return line.ports.map((port) => {
    const ways: SharedWay[] = [];
    for (let i = 0; i < others.length; i++) {
      const other = others[i]!;
      const isSibling = port && other !== line && other.request.kind === line.request.kind;
      const sections = isSibling && sectionsFrom(other, port);
      if (!sections) continue;
      const length = commonLength(sectionsFrom(line, port)!, sections);
      const { drawnRadius: radius } = other.request;
      if (length) ways.push({ line: other.id, length, radius, isEarlier: i < position });
    }
    return ways;
  });
}

/** What a line's text must stay clear of. */
export interface TextObstacles {
  readonly boxes: readonly Box[];
  readonly segments: readonly Segment[];
  readonly bounds: Box | undefined;
}

/** Finds a free place for a line's text, as near as possible to the middle of a long section. */
export function placeText(
  line: LaidLine,
  within: (area: Box) => TextObstacles,
): TextPlace | undefined {
  const { radius, texts } = line.request;
  const sections = line.sections.toSorted((a, b) => b.length - a.length);
  for (let form = 0; form < texts.length; form++) {
    const size = texts[form]!;
    const { margin, reach, width, height } = size;
    const extent = radius + 2 * reach + Math.max(width, height) + 3 * margin;
    const obstacles = within(grow(boxAround(line.points), extent));
    for (let distance = 0; distance <= reach; distance += 4 * margin) {
      for (const section of sections) {
        for (const side of section.dx ? ABOVE_OR_BELOW : RIGHT_OR_LEFT) {
          const strip = stripBeside(section, side, radius + margin + distance, size);
          const blocked = blockedIn(strip, line, obstacles, margin, distance);
          const place = freePlaceIn(strip, !!section.dx, size, blocked, obstacles.bounds);
          const isCutOff = (other: Segment) =>
            other.line !== line && separates(other.centre, section, place!);
          if (place && !obstacles.segments.some(isCutOff)) return { box: place, form, side };
        }
      }
    }
  }
  return undefined;
}

const ABOVE_OR_BELOW = [1, 3] as const;
const RIGHT_OR_LEFT = [0, 2] as const;

/**
 * The parts of a strip that a text cannot use. A text at a `distance` from its own line keeps further than
 * that from other lines, so that it is clear whose text it is.
 */
function blockedIn(
  strip: Box,
  line: LaidLine,
  { boxes, segments }: TextObstacles,
  margin: number,
  distance: number,
): Box[] {
  const blocked: Box[] = [];
  const block = (solid: Box, by: number) => {
    const isNear =
      solid.left - by < strip.right &&
      solid.right + by > strip.left &&
      solid.top - by < strip.bottom &&
      solid.bottom + by > strip.top;
    if (isNear) blocked.push(grow(solid, by));
  };
  boxes.forEach((each) => block(each, margin / 2));
  segments.forEach((each) => block(each.box, each.line === line ? margin : 2 * margin + distance));
  return blocked;
}

/** Whether another line runs between a section and its text. */
function separates(other: Box, { from, dx }: Section, place: Box): boolean {
  const x = (place.left + place.right) / 2;
  const y = (place.top + place.bottom) / 2;
  const between = dx
    ? box(x, Math.min(y, from.y), x, Math.max(y, from.y))
    : box(Math.min(x, from.x), y, Math.max(x, from.x), y);
  return intersects(other, between);
}

/** The space in which a text can slide along a section, with its middle beside the section. */
function stripBeside(
  { from, to, dx }: Section,
  side: Direction,
  offset: number,
  { width, height }: TextSize,
): Box {
  if (dx) {
    const top = side === 1 ? from.y + offset : from.y - offset - height;
    const left = Math.min(from.x, to.x) - width / 2;
    return box(left, top, Math.max(from.x, to.x) + width / 2, top + height);
  }
  const left = side === 0 ? from.x + offset : from.x - offset - width;
  const top = Math.min(from.y, to.y) - height / 2;
  return box(left, top, left + width, Math.max(from.y, to.y) + height / 2);
}

/** The free place that is nearest to the middle of a strip. */
function freePlaceIn(
  strip: Box,
  isHorizontal: boolean,
  { width, height }: TextSize,
  blocked: readonly Box[],
  bounds: Box = strip,
): Box | undefined {
  const lowOf = isHorizontal ? leftOf : topOf;
  const highOf = isHorizontal ? rightOf : bottomOf;
  const length = isHorizontal ? width : height;
  const first = Math.max(lowOf(strip), lowOf(bounds));
  const last = Math.min(highOf(strip), highOf(bounds)) - length;
  const blockerAt = (start: number) =>
    blocked.find((each) => lowOf(each) < start + length && highOf(each) > start);

  const middle = Math.min(last, Math.max(first, snap((lowOf(strip) + highOf(strip) - length) / 2)));
  let after = middle;
  for (let next = blockerAt(after); next; next = blockerAt(after)) after = highOf(next);
  let before = middle;
  for (let next = blockerAt(before); next; next = blockerAt(before)) before = lowOf(next) - length;
  const takesBefore = before >= first && (after > last || middle - before <= after - middle);
  const start = takesBefore ? before : after;
  if (start < first || start > last) return undefined;
  const place = isHorizontal
    ? box(start, strip.top, start + length, strip.bottom)
    : box(strip.left, start, strip.right, start + length);
  return contains(bounds, place) ? place : undefined;
}

const leftOf = (each: Box) => each.left;
const topOf = (each: Box) => each.top;
const rightOf = (each: Box) => each.right;
const bottomOf = (each: Box) => each.bottom;
