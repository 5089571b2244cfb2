import { grow } from '../../../kit/geometry.js';
import type { Box, Point } from '../../../nodes/box.js';
import { boxAround, type Polyline, type Section, sectionsOf } from './polyline.js';
import type { Direction } from './route-grid.js';

// The router's input and output. All of it is plain data in one coordinate system, rounded by `snap`.
// Obstacles and lines are identified by numbers.

export interface RoutePort extends Point {
  readonly name: string;
  /** The direction in which a line leaves the port. */
  readonly direction: Direction;
  /** True for a port that is taken only if the others give a much worse route. */
  readonly isSecondChoice?: boolean;
}

/** An end at whichever of an obstacle's ports gives the best route. */
export interface PortEnd {
  readonly owner: number;
  readonly box: Box;
  readonly ports: readonly RoutePort[];
}

/** An end of a route: at a port, anywhere on another line, or at a point. */
export type End = PortEnd | { readonly line: number } | { readonly point: Point };

/** The size of a line's text, in one of the forms that the text can take. */
export interface TextSize {
  readonly width: number;
  readonly height: number;
  /** The space to keep round the text. */
  readonly margin: number;
  /** How far from its line the text may be. */
  readonly reach: number;
}

export interface LineRequest {
  /** Only lines of one kind share the way from a port. */
  readonly kind: string;
  /** Half of the width that the line needs. */
  readonly radius: number;
  /** Half of the width that is drawn now. */
  readonly drawnRadius: number;
  /** The space to keep between the line and its neighbours. */
  readonly spacing: number;
  /** Without ends, the line is not routed, and has exactly `points`. */
  readonly ends: readonly [from: End, to: End] | undefined;
  /** The waypoints. */
  readonly points: Polyline;
  /** The forms of the line's text, the preferred one first. */
  readonly texts: readonly TextSize[];
}

/** The port at which a route ends. */
export interface UsedPort {
  readonly owner: number;
  readonly name: string;
}

export interface Route {
  readonly points: Polyline;
  readonly ports: readonly [from: UsedPort | undefined, to: UsedPort | undefined];
}

export interface NoRoute {
  /** `blocked`: nothing leads there. `cycle`: lines end on each other. `waiting`: the line to end on has no route. */
  readonly failure: 'blocked' | 'cycle' | 'waiting';
  /** For a line with waypoints: how many of them were reached. */
  readonly reached?: number;
}

export interface Obstacle {
  readonly id: number;
  readonly box: Box;
}

/** A line that has its route. */
export interface LaidLine extends Route {
  readonly id: number;
  readonly request: LineRequest;
  readonly sections: readonly Section[];
}

/** One straight part of a laid line. */
export interface Segment {
  /** The space that the segment takes. */
  readonly box: Box;
  /** The box of its centre line. */
  readonly centre: Box;
  readonly section: Section;
  readonly line: LaidLine;
}

export const layLine = (id: number, request: LineRequest, { points, ports }: Route): LaidLine => ({
  id,
  request,
  points,
  ports,
  sections: sectionsOf(points),
});

export const segmentsOf = (line: LaidLine): Segment[] =>
  line.sections.map((section) => {
    const centre = boxAround([section.from, section.to]);
    return { box: grow(centre, line.request.radius), centre, section, line };
  });

/** The lines of segments that are in the order of laying. */
export function linesOf(segments: readonly Segment[]): LaidLine[] {
  const lines: LaidLine[] = [];
  for (const { line } of segments) if (line !== lines[lines.length - 1]) lines.push(line);
  return lines;
}

export const isSamePort = (a: UsedPort | undefined, b: UsedPort | undefined): boolean =>
  !!a && a.owner === b?.owner && a.name === b.name;

/** A line's sections as seen from a port, or undefined if the line does not end at that port. */
export function sectionsFrom(line: LaidLine, port: UsedPort): readonly Section[] | undefined {
  if (isSamePort(line.ports[0], port)) return line.sections;
  return isSamePort(line.ports[1], port) ? sectionsOf(line.points.toReversed()) : undefined;
}

/** Where the straight lead from a port leaves its obstacle's box. */
export function exitOf({ x, y, direction }: RoutePort, { left, top, right, bottom }: Box): Point {
  if (direction === 0) return { x: Math.max(x, right), y };
  if (direction === 1) return { x, y: Math.max(y, bottom) };
  return direction === 2 ? { x: Math.min(x, left), y } : { x, y: Math.min(y, top) };
}
