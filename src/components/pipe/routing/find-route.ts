import { box, contains, grow, intersects, union } from '../../../kit/geometry.js';
import type { Box, Point } from '../../../nodes/box.js';
import { acrossFreeSpace, acrossOverlap } from './direct-route.js';
import { GridLines } from './grid-lines.js';
import {
  boxAround,
  centreOf,
  cornersOf,
  manhattan,
  nearestOn,
  pointOn,
  snapPoint,
} from './polyline.js';
import { type Direction, opposite, type Path, RouteGrid, STEP_X, STEP_Y } from './route-grid.js';
import {
  type End,
  exitOf,
  type LaidLine,
  layLine,
  linesOf,
  type LineRequest,
  type NoRoute,
  type Obstacle,
  type PortEnd,
  type Route,
  type Segment,
  segmentsOf,
  type UsedPort,
} from './route.js';
import {
  atPorts,
  BEND,
  directionOf,
  leavingPoint,
  onLine,
  reachingPoint,
  type RouteTerminal,
  type Terminals,
} from './terminals.js';

/** The space in front of a port, which other lines should leave to the line that ends there. */
export interface Approach extends UsedPort {
  readonly box: Box;
}

/** What a route has to take into account within an area. */
export interface Nearby {
  readonly obstacles: readonly Obstacle[];
  /** The segments of the lines that are laid before this one, in the order of laying. */
  readonly segments: readonly Segment[];
  readonly approaches: readonly Approach[];
}

/** Everything that a route depends on, apart from its request. */
export interface Surroundings {
  /** The visible area, which a route leaves only if it has to. */
  readonly bounds: Box | undefined;
  within(area: Box): Nearby;
  line(id: number): LaidLine;
}

/** How far round its ends a route is looked for, in units of its spacing. Each failure leads to the next. */
const SEARCH_MARGINS = [10, 40, 160, 640];
/** The cost of crossing another line, in units of spacing. */
const CROSSING = 10;
/** The extra cost for each unit of length. */
const RATE = { nearObstacle: 2, onOwnEdge: 6, nearLine: 4, approach: 4, outOfView: 16 };
/** Ports that face each other and are out of line by less than this, in units of spacing, get a straight line. */
const ALIGNMENT = 0.25;

/**
 * Finds a line's route at right angles, with few bends and crossings. The route enters no obstacle,
 * and runs along no other line except one from the same port.
 */
export function findRoute(request: LineRequest, surroundings: Surroundings): Route | NoRoute {
  const waypoints = request.points.map((point) => ({ point }));
  const ends = request.ends!;
  const [from, to] = waypoints.length ? ends : aligned(ends, request);
  const stops = [from, ...waypoints, to];
  if (!waypoints.length && 'ports' in from && 'ports' in to) {
    const direct = acrossOverlap(from, to) ?? acrossFreeSpace(from, to, request, surroundings);
    if (direct) return direct;
  }

  let points: Point[] = [];
  const ports: [UsedPort | undefined, UsedPort | undefined] = [undefined, undefined];
  for (let i = 1; i < stops.length; i++) {
    const [start, goal] = [stops[i - 1]!, stops[i]!];
    if ('point' in start && 'point' in goal && !manhattan(start.point, goal.point)) continue;
    const before = layLine(-1, request, { points, ports: [undefined, undefined] });
    const path = new Leg(request, surroundings, [start, goal, stops[i + 1]], before).find();
    if (!path) return { failure: 'blocked', reached: i - 1 };
    const leadIn = path.start.lead?.() ?? [];
    const leadOut = path.goal.lead?.().toReversed() ?? [];
    points = cornersOf([...points, ...leadIn, ...path.points, ...leadOut]);
    ports[0] ??= path.start.port;
    ports[1] = path.goal.port;
  }
  return points.length > 1 ? { points, ports } : { failure: 'blocked', reached: 0 };
}

/** Moves an open end into line with a port that it is almost in front of, since an author does not know a port's exact place. */
function inLineWith(other: End, end: End, { radius, spacing }: LineRequest): End {
  if (!('point' in end && 'ports' in other)) return end;
  const { point } = end;
  for (const { x, y, direction } of other.ports) {
    const ahead = STEP_X[direction] * (point.x - x) + STEP_Y[direction] * (point.y - y);
    const inLine = direction & 1 ? { x, y: point.y } : { x: point.x, y };
    const aside = manhattan(inLine, point);
    if (ahead > aside && aside <= 2 * radius + spacing) return { point: inLine };
  }
  return end;
}

/** Moves the ports of `to` into line with ports of `from` that they almost face, or else an open end. */
function aligned([from, to]: readonly [End, End], request: LineRequest): readonly [End, End] {
  if (!('ports' in from && 'ports' in to))
    return [inLineWith(to, from, request), inLineWith(from, to, request)];
  const ports = to.ports.map((port) => {
    const axis = port.direction & 1 ? 'x' : 'y';
    const facing = from.ports.find(
      (other) =>
        other.direction === opposite(port.direction) &&
        Math.abs(other[axis] - port[axis]) <= ALIGNMENT * request.spacing,
    );
    return facing ? { ...port, [axis]: facing[axis] } : port;
  });
  return [from, { ...to, ports }];
}

/** The search for the part of a route between two stops, which are its ends or its waypoints. */
class Leg {
  readonly #portEnds: readonly PortEnd[];
  /** The distance from the centre line to an obstacle that the route prefers. */
  readonly #clearance: number;

  constructor(
    readonly request: LineRequest,
    readonly surroundings: Surroundings,
    readonly stops: readonly [start: End, goal: End, next: End | undefined],
    /** The route up to `start`. */
    readonly before: LaidLine,
  ) {
    this.#portEnds = request.ends!.filter((end) => 'ports' in end);
    this.#clearance = request.radius + request.spacing;
  }

  find(): Path<RouteTerminal> | undefined {
    const { request, surroundings } = this;
    const [start, goal] = this.stops;
    const startPlace = this.#placeOf(start, 'line' in goal ? undefined : this.#placeOf(goal));
    const goalPlace = this.#placeOf(goal, startPlace);
    const middle = centreOf(union(startPlace, goalPlace));
    const ends = [start, goal].reduce(
      (all, end) => ('box' in end ? union(all, end.box) : all),
      union(startPlace, goalPlace),
    );
    const bendCost = BEND * request.spacing;
    for (const margin of SEARCH_MARGINS) {
      const area = grow(ends, margin * request.spacing + request.radius);
      const nearby = this.#nearby(surroundings.within(grow(area, this.#clearance)));
      const [from, to] = this.#terminals(nearby, area, centreOf(startPlace), centreOf(goalPlace));
      const grid = this.#gridFor(nearby, area, [middle, ...from.points, ...to.points]);
      this.#charge(grid, nearby, area, [...from.joins, ...to.joins]);
      const starts = from.on(grid.xs, grid.ys);
      const goals = to.on(grid.xs, grid.ys);
      const path = grid.search(starts, goals, bendCost, middle);
      if (path) return path;
      // If either end is enclosed, no larger area can help.
      if (!grid.reachedEdge) break;
      grid.search(goals, starts, bendCost, middle);
      if (!grid.reachedEdge) break;
    }
    return undefined;
  }

  /** Roughly where a stop is. On a line, that is the point nearest to the `other` stop. */
  #placeOf(end: End, other?: Box): Box {
    if ('point' in end) return boxAround([end.point]);
    if ('ports' in end) return boxAround(end.ports.map((port) => exitOf(port, end.box)));
    const { sections } = this.surroundings.line(end.line);
    const longest = sections.reduce((a, b) => (b.length > a.length ? b : a));
    const target = other ? centreOf(other) : pointOn(longest, longest.length / 2);
    const nearest = sections
      .map((section) =>
        section.dx && section.dy
          ? pointOn(section, section.length / 2)
          : nearestOn(section, target),
      )
      .reduce((a, b) => (manhattan(b, target) < manhattan(a, target) ? b : a));
    return boxAround([snapPoint(nearest)]);
  }

  /** Adds the ends and the route so far, and leaves out an obstacle under an end, such as a vessel under its sensor. */
  #nearby({ obstacles, segments, approaches }: Nearby): Nearby {
    const ends = this.#portEnds;
    const isOwn = (id: number) => ends.some(({ owner }) => owner === id);
    const isUnderEnd = ({ id, box: outer }: Obstacle) =>
      ends.some(({ owner, box: inner }) => owner !== id && contains(outer, inner));
    const others = obstacles.filter(({ id }) => !isOwn(id));
    const own = ends.map((end) => ({ id: end.owner, box: end.box }));
    return {
      obstacles: [...others, ...own].filter((obstacle) => !isUnderEnd(obstacle)),
      segments: [...segments, ...segmentsOf(this.before)],
      approaches: approaches.filter(
        ({ owner, name }) =>
          !isOwn(owner) ||
          !ends.some((end) => end.owner === owner && end.ports.some((port) => port.name === name)),
      ),
    };
  }

  #terminals(nearby: Nearby, area: Box, startPoint: Point, goalPoint: Point) {
    const { request, surroundings } = this;
    const [start, goal, next] = this.stops;
    const lines = linesOf(nearby.segments);
    const terminalsOf = (end: Exclude<End, { point: Point }>, near: Point, of: LaidLine[]) =>
      'line' in end
        ? onLine(surroundings.line(end.line), near, area, request)
        : atPorts(end, of, area, request);

    const last = this.before.sections.at(-1);
    const heading: Direction | undefined = last && directionOf(last);
    const from: Terminals =
      'point' in start ? leavingPoint(start.point, heading) : terminalsOf(start, startPoint, lines);
    if (!('point' in goal)) return [from, terminalsOf(goal, goalPoint, lines)] as const;
    const nextPoint = next && centreOf(this.#placeOf(next, boxAround([goal.point])));
    return [from, reachingPoint(goal.point, nextPoint, request.spacing)] as const;
  }

  /** A grid with lines through the terminals, beside each obstacle and line, and through narrow gaps. */
  #gridFor({ obstacles, segments }: Nearby, area: Box, points: readonly Point[]): RouteGrid {
    const { radius } = this.request;
    const { bounds } = this.surroundings;
    const xs = new GridLines(area.left, area.right, radius, this.#clearance);
    const ys = new GridLines(area.top, area.bottom, radius, this.#clearance);
    for (const { box: solid } of [...obstacles, ...segments]) {
      xs.addSolid(solid.left, solid.right);
      ys.addSolid(solid.top, solid.bottom);
    }
    if (bounds) {
      xs.suggest(bounds.left + radius, bounds.right - radius);
      ys.suggest(bounds.top + radius, bounds.bottom - radius);
    }
    return new RouteGrid(
      xs.positions(points.map(({ x }) => x)),
      ys.positions(points.map(({ y }) => y)),
    );
  }

  /** The space round an end's box. It stops at the line of the other end's port, or the route would have a kink there. */
  #nearOwn({ id, box: own }: Obstacle): Box {
    const tight = grow(own, this.request.radius);
    let { left, top, right, bottom } = grow(own, this.#clearance);
    const ports = this.#portEnds.find(({ owner }) => owner !== id)?.ports;
    if (ports?.length === 1) {
      const { x, y, direction } = ports[0]!;
      const isVertical = direction & 1;
      if (isVertical && x <= tight.left) left = Math.max(left, x);
      if (isVertical && x >= tight.right) right = Math.min(right, x);
      if (!isVertical && y <= tight.top) top = Math.max(top, y);
      if (!isVertical && y >= tight.bottom) bottom = Math.min(bottom, y);
    }
    return box(left, top, right, bottom);
  }

  #charge(grid: RouteGrid, nearby: Nearby, area: Box, joins: readonly LaidLine[]): void {
    const { radius, spacing } = this.request;
    for (const obstacle of nearby.obstacles) {
      const isOwn = this.#portEnds.some(({ owner }) => owner === obstacle.id);
      grid.charge(grow(obstacle.box, isOwn ? 0 : radius), Infinity);
      if (isOwn) grid.charge(grow(obstacle.box, radius), RATE.onOwnEdge);
      const near = isOwn ? this.#nearOwn(obstacle) : grow(obstacle.box, this.#clearance);
      grid.charge(near, RATE.nearObstacle);
    }
    for (const approach of nearby.approaches)
      grid.charge(grow(approach.box, radius), RATE.approach);

    for (const { centre, section, line } of nearby.segments) {
      if (section.dx && section.dy) continue;
      const contact = radius + line.request.radius;
      const crossingRate = Math.ceil((CROSSING * spacing) / (2 * contact));
      // A route may continue straight on from the corner of a line that it joins.
      const isJoined = line === this.before || joins.includes(line);
      const band = bandAround(centre, !!section.dx, contact, isJoined);
      const wideBand = bandAround(centre, !!section.dx, contact + spacing, isJoined);
      if (section.dx) {
        grid.charge(band, Infinity, crossingRate);
        grid.charge(wideBand, RATE.nearLine, 0);
      } else {
        grid.charge(band, crossingRate, Infinity);
        grid.charge(wideBand, 0, RATE.nearLine);
      }
    }

    const { bounds } = this.surroundings;
    const inView = bounds && grow(bounds, -radius);
    if (!inView || contains(inView, area) || !intersects(inView, area)) return;
    const all = grow(union(area, inView), spacing);
    grid.charge({ ...all, right: inView.left }, RATE.outOfView);
    grid.charge({ ...all, left: inView.right }, RATE.outOfView);
    grid.charge({ ...all, bottom: inView.top }, RATE.outOfView);
    grid.charge({ ...all, top: inView.bottom }, RATE.outOfView);
  }
}

/** The space beside a segment's centre line, and beyond its ends unless `isFlush`. */
function bandAround(centre: Box, isHorizontal: boolean, by: number, isFlush: boolean): Box {
  const x = isFlush && isHorizontal ? 0 : by;
  const y = isFlush && !isHorizontal ? 0 : by;
  return box(centre.left - x, centre.top - y, centre.right + x, centre.bottom + y);
}
