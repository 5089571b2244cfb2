import { grow } from '../../../kit/geometry.js';
import type { Box, Point } from '../../../nodes/box.js';
import { touches } from './box-index.js';
import {
  boxAround,
  commonLength,
  lengthOf,
  manhattan,
  type Polyline,
  pointOn,
  type Section,
  slice,
  snap,
  snapPoint,
} from './polyline.js';
import {
  type Direction,
  DIRECTIONS,
  opposite,
  STEP_X,
  STEP_Y,
  type Terminal,
} from './route-grid.js';
import {
  exitOf,
  isSamePort,
  type LaidLine,
  type LineRequest,
  type PortEnd,
  sectionsFrom,
  type UsedPort,
} from './route.js';

/** A place where a route may end, and how the line continues from there to its real end. */
export interface RouteTerminal extends Terminal {
  readonly port?: UsedPort;
  /** The points from the real end up to the terminal. */
  readonly lead?: () => Polyline;
}

/** The places where one end of a route may be. */
export interface Terminals {
  /** Points through which the grid must have lines. */
  readonly points: readonly Point[];
  /** The lines that the route may touch at this end. */
  readonly joins: readonly LaidLine[];
  on(xs: readonly number[], ys: readonly number[]): RouteTerminal[];
}

/** The cost of a bend, in units of a line's spacing. */
export const BEND = 4;
/** The cost of taking a port that has a line already, if there is a choice. */
const USED_PORT = 24;
const SECOND_CHOICE = 64;
/** A way that is shared with another line from the same port costs this fraction of its length. */
const SHARED_RATE = 0.5;

export const directionOf = ({ dx, dy }: Pick<Section, 'dx' | 'dy'>): Direction =>
  Math.abs(dx) >= Math.abs(dy) ? (dx > 0 ? 0 : 2) : dy > 0 ? 1 : 3;

const across = (section: Section) =>
  [(directionOf(section) + 1) & 3, (directionOf(section) + 3) & 3] as Direction[];

const isInside = (area: Box, point: Point) => touches(area, boxAround([point]));

const fixed = (terminals: RouteTerminal[]): Terminals => ({
  points: terminals,
  joins: [],
  on: () => terminals,
});

/** The start of a route at a point. After a waypoint, the route continues from its `heading`. */
export const leavingPoint = (point: Point, heading: Direction | undefined): Terminals =>
  fixed(
    (heading === undefined ? DIRECTIONS : [heading]).map((direction) => ({
      ...point,
      direction,
      mayTurn: heading !== undefined,
      cost: 0,
    })),
  );

/** The end of a route at a point. At a waypoint, the route prefers to arrive heading for what is `next`. */
export function reachingPoint(point: Point, next: Point | undefined, spacing: number): Terminals {
  const terminals = DIRECTIONS.map((heading) => {
    const [dx, dy] = next ? [next.x - point.x, next.y - point.y] : [0, 0];
    const ahead = STEP_X[heading] * dx + STEP_Y[heading] * dy;
    // A route that arrives heading straight away from the next stop would have to cross itself.
    const isAway = -2 * ahead > Math.abs(dx) + Math.abs(dy);
    const bends = !next || ahead > 0 ? 0 : isAway ? 5 : ahead ? 1.5 : 1;
    const cost = bends * BEND * spacing;
    return { ...point, direction: opposite(heading), mayTurn: false, cost };
  });
  return fixed(terminals);
}

/** The crossings of the grid on a section, as distances along it, without `margin` at each end. */
function crossingsOn(
  section: Section,
  xs: readonly number[],
  ys: readonly number[],
  margin: number,
) {
  const { from, dx, dy, length } = section;
  if ((dx && dy) || !(dx ? ys.includes(from.y) : xs.includes(from.x))) return [];
  const distances: number[] = [];
  for (const position of dx ? xs : ys) {
    const along = dx ? (position - from.x) * dx : (position - from.y) * dy;
    if (along >= margin && along <= length - margin) distances.push(along);
  }
  return distances;
}

/** The points of some sections through which the grid needs lines, so that a branch can begin there. */
function branchPoints(sections: readonly Section[], area: Box, margin: number): Point[] {
  return sections
    .filter(({ from, to }) => touches(area, boxAround([from, to])))
    .flatMap((section) => {
      const { length } = section;
      const distances = length > 2 * margin ? [margin, length / 2, length - margin] : [length / 2];
      return distances.map((along) => snapPoint(pointOn(section, along)));
    });
}

/** A tee anywhere on a line, away from its corners. Of equal places, the one nearest to `near` is taken. */
export function onLine(line: LaidLine, near: Point, area: Box, request: LineRequest): Terminals {
  const margin = request.radius + line.request.radius + request.spacing;
  const placesOn = (section: Section, xs: readonly number[], ys: readonly number[]) => {
    const isShort = section.length <= 2 * margin;
    if (!isShort && !(section.dx && section.dy))
      return crossingsOn(section, xs, ys, margin).map((along) => pointOn(section, along));
    const middle = snapPoint(pointOn(section, section.length / 2));
    return isInside(area, middle) ? [middle] : [];
  };
  return {
    points: branchPoints(line.sections, area, margin),
    joins: [line],
    on: (xs, ys) =>
      line.sections.flatMap((section) =>
        placesOn(section, xs, ys).flatMap((point) => {
          const nearCorner = section.length <= 2 * margin ? 2 * BEND * request.spacing : 0;
          const cost = nearCorner + snap(manhattan(point, near) / 64);
          return across(section).map((direction) => ({
            ...point,
            direction,
            mayTurn: false,
            cost,
          }));
        }),
      ),
  };
}

/** How far from a port a line is on its own, before it shares the way to its other port with one of `lines`. */
function unsharedLength(line: LaidLine, port: UsedPort, lines: readonly LaidLine[]): number {
  const farPort = line.ports.find((used) => !isSamePort(used, port));
  const shared = lines.map((other) => {
    const sections = farPort && other !== line && sectionsFrom(other, farPort);
    return sections ? commonLength(sectionsFrom(line, farPort)!, sections) : 0;
  });
  return lengthOf(line.sections) - Math.max(...shared);
}

/** Branches off a line that comes from the same port, within `maxLength` of that port. Each costs `extra` more. */
function branchesOff(
  line: LaidLine,
  { port, maxLength, extra }: { port: UsedPort; maxLength: number; extra: number },
  { radius, spacing }: LineRequest,
  [xs, ys]: readonly [readonly number[], readonly number[]],
): RouteTerminal[] {
  const sections = sectionsFrom(line, port)!;
  const margin = radius + line.request.radius + spacing;
  const terminals: RouteTerminal[] = [];
  for (const section of sections) {
    const ahead = directionOf(section);
    const sideways = across(section);
    for (const along of crossingsOn(section, xs, ys, 0)) {
      const distance = section.start + along;
      if (!along || distance >= maxLength) continue;
      const rest = section.length - along;
      const isNearCorner = (rest && rest < margin) || (section.start && along < margin);
      const { x, y } = pointOn(section, along);
      const lead = () => slice(sections, 0, distance);
      for (const direction of rest ? sideways : [...sideways, ahead]) {
        const bends = direction === ahead ? 0 : isNearCorner ? 3 : 1;
        const cost = extra + SHARED_RATE * distance + bends * BEND * spacing;
        terminals.push({ x, y, direction, mayTurn: false, cost, port, lead });
      }
    }
  }
  return terminals;
}

/** An obstacle's ports. Where `lines` of the same kind come from a port already, the route branches off them. */
export function atPorts(
  { owner, box, ports }: PortEnd,
  lines: readonly LaidLine[],
  area: Box,
  request: LineRequest,
): Terminals {
  const points: Point[] = [];
  const joins: LaidLine[] = [];
  const makers = ports.map((routePort): Terminals['on'] => {
    const port = { owner, name: routePort.name };
    const users = lines.filter((line) => line.ports.some((used) => isSamePort(used, port)));
    const siblings = users.filter((line) => line.request.kind === request.kind);
    const isTaken = users.length > 0 && ports.length > 1;
    const extra =
      ((isTaken ? USED_PORT : 0) + (routePort.isSecondChoice ? SECOND_CHOICE : 0)) *
      request.spacing;
    const exit = exitOf(routePort, box);
    points.push(exit);
    joins.push(...users);
    for (const { sections, points: corners } of siblings) {
      const margin = 2 * request.radius + request.spacing;
      points.push(...branchPoints(sections, area, margin));
      points.push(...corners.filter((corner) => isInside(grow(area, margin), corner)));
    }
    const own: RouteTerminal = {
      x: exit.x,
      y: exit.y,
      direction: routePort.direction,
      mayTurn: true,
      cost: extra + manhattan(exit, routePort),
      port,
      lead: () => [{ x: routePort.x, y: routePort.y }],
    };
    if (!siblings.length) return () => [own];
    return (xs, ys) =>
      siblings.flatMap((line) => {
        const maxLength = unsharedLength(line, port, lines);
        return branchesOff(line, { port, maxLength, extra }, request, [xs, ys]);
      });
  });
  return { points, joins, on: (xs, ys) => makers.flatMap((make) => make(xs, ys)) };
}
