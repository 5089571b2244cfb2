import { box, contains, grow, intersects, union } from '../../../kit/geometry.js';
import type { Box, Point } from '../../../nodes/box.js';
import { touches } from './box-index.js';
import {
  boxAround,
  centreOf,
  cornersOf,
  manhattan,
  nearestOn,
  pointOn,
  snap,
  snapPoint,
} from './polyline.js';
import { type Direction, opposite, type Path, RouteGrid, STEP_X, STEP_Y } from './route-grid.js';
import {
  type End,
  exitOf,
  type LaidLine,
  layLine,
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
/** The most lines in each direction of a grid. Beyond that, lines that are close together are merged. */
const MAX_GRID_LINES = 320;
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
  const [from, to] = request.ends!;
  const stops = [from, ...waypoints, waypoints.length ? to : aligned(from, to, request)];
  const direct = !waypoints.length && acrossOverlap(from, stops[1]!);
  if (direct) return direct;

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

/** Moves the ports of `to` into line with ports of `from` that they almost face. */
function aligned(from: End, to: End, { spacing }: LineRequest): End {
  if (!('ports' in from && 'ports' in to)) return to;
  const ports = to.ports.map((port) => {
    const axis = port.direction & 1 ? 'x' : 'y';
    const facing = from.ports.find(
      (other) =>
        other.direction === opposite(port.direction) &&
        Math.abs(other[axis] - port[axis]) <= ALIGNMENT * spacing,
    );
    return facing ? { ...port, [axis]: facing[axis] } : port;
  });
  return { ...to, ports };
}

/** Joins ports that face each other where their boxes touch or overlap, and leave no room for a search. */
function acrossOverlap(from: End, to: End): Route | undefined {
  if (!('ports' in from && 'ports' in to) || from.owner === to.owner) return undefined;
  if (!touches(from.box, to.box)) return undefined;
  for (const a of from.ports) {
    for (const b of to.ports) {
      const ahead = STEP_X[a.direction] * (b.x - a.x) + STEP_Y[a.direction] * (b.y - a.y);
      if (b.direction !== opposite(a.direction) || ahead <= 0) continue;
      const middle = centreOf(boxAround([a, b]));
      const bends = [a, b].map(({ x, y }) =>
        a.direction & 1 ? { x, y: middle.y } : { x: middle.x, y },
      );
      // Further to the side, the bends would be on the text of the symbols.
      const isShort = manhattan(bends[0]!, bends[1]!) <= ahead / 2;
      if (!isShort) continue;
      return {
        points: cornersOf([{ x: a.x, y: a.y }, ...bends, { x: b.x, y: b.y }]),
        ports: [
          { owner: from.owner, name: a.name },
          { owner: to.owner, name: b.name },
        ],
      };
    }
  }
  return undefined;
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
    const lines = [...new Set(nearby.segments.map(({ line }) => line))];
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
    const solid = [...obstacles, ...segments].map((each) => each.box);
    const beside = solid.map((each) => grow(each, this.#clearance));
    if (bounds) beside.push(grow(bounds, -radius));
    const linesAlong = (axis: 'x' | 'y', low: 'left' | 'top', high: 'right' | 'bottom') => {
      const optional = gapsBetween(solid, low, high, 2 * radius, 2 * this.#clearance);
      for (const each of beside) optional.push(each[low], each[high]);
      const required = points.map((point) => point[axis]);
      return gridLines(required, optional, area[low], area[high]);
    };
    return new RouteGrid(linesAlong('x', 'left', 'right'), linesAlong('y', 'top', 'bottom'));
  }

  #charge(grid: RouteGrid, nearby: Nearby, area: Box, joins: readonly LaidLine[]): void {
    const { radius, spacing } = this.request;
    for (const obstacle of nearby.obstacles) {
      const isOwn = this.#portEnds.some(({ owner }) => owner === obstacle.id);
      grid.charge(grow(obstacle.box, isOwn ? 0 : radius), Infinity);
      if (isOwn) grid.charge(grow(obstacle.box, radius), RATE.onOwnEdge);
      grid.charge(grow(obstacle.box, this.#clearance), RATE.nearObstacle);
    }
    for (const approach of nearby.approaches)
      grid.charge(grow(approach.box, radius), RATE.approach);

    for (const { centre, section, line } of nearby.segments) {
      if (section.dx && section.dy) continue;
      const contact = radius + line.request.radius;
      const crossingRate = Math.ceil((CROSSING * spacing) / (2 * contact));
      // A route may continue straight on from the corner of a line that it joins.
      const isJoined = line === this.before || joins.includes(line);
      const band = (by: number) => {
        const { left, top, right, bottom } = grow(centre, by);
        if (!isJoined) return box(left, top, right, bottom);
        return section.dx
          ? box(centre.left, top, centre.right, bottom)
          : box(left, centre.top, right, centre.bottom);
      };
      const charge = (by: number, along: number, crossing: number) =>
        grid.charge(band(by), section.dx ? along : crossing, section.dx ? crossing : along);
      charge(contact, Infinity, crossingRate);
      charge(contact + spacing, RATE.nearLine, 0);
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

/** The middles of the gaps between boxes, along one axis, whose width is within a range. */
function gapsBetween(
  boxes: readonly Box[],
  low: 'left' | 'top',
  high: 'right' | 'bottom',
  minWidth: number,
  maxWidth: number,
): number[] {
  const starts = boxes.map((each) => each[low]).sort((a, b) => a - b);
  const ends = boxes.map((each) => each[high]).sort((a, b) => a - b);
  const middles: number[] = [];
  let next = 0;
  for (const end of ends) {
    while (next < starts.length && starts[next]! < end + minWidth) next++;
    if (next < starts.length && starts[next]! < end + maxWidth)
      middles.push(snap((end + starts[next]!) / 2));
  }
  return middles;
}

/** Sorts the positions of a grid's lines within a range, and thins out the optional ones if there are too many. */
function gridLines(required: number[], optional: number[], low: number, high: number) {
  const isInRange = (position: number) => position >= low && position <= high;
  let kept = optional.filter(isInRange);
  if (kept.length > MAX_GRID_LINES && new Set(kept).size > MAX_GRID_LINES) {
    const step = (high - low) / MAX_GRID_LINES;
    const byStep = kept.sort((a, b) => a - b).map((at) => [Math.floor(at / step), at] as const);
    kept = [...new Map(byStep).values()];
  }
  const sorted = new Float64Array(kept.concat(required.filter(isInRange), low, high)).sort();
  let count = 1;
  for (let i = 1; i < sorted.length; i++)
    if (sorted[i] !== sorted[count - 1]) sorted[count++] = sorted[i]!;
  return sorted.subarray(0, count);
}
