import { contains, grow } from '../../../kit/geometry.js';
import type { Point } from '../../../nodes/box.js';
import type { Surroundings } from './find-route.js';
import { touches } from './box-index.js';
import { boxAround, centreOf, cornersOf, manhattan } from './polyline.js';
import { opposite, STEP_X, STEP_Y } from './route-grid.js';
import { exitOf, type LineRequest, type PortEnd, type Route, type RoutePort } from './route.js';

// Routes between ports that face each other, which need no search.

/** How far `to` lies in front of `from`, as seen from a port. */
const distanceAhead = ({ direction }: RoutePort, from: Point, to: Point) =>
  STEP_X[direction] * (to.x - from.x) + STEP_Y[direction] * (to.y - from.y);

/** A route that is straight, or that has two bends halfway between `start` and `end`. */
function routeBetween(
  [from, a, start]: readonly [PortEnd, RoutePort, Point],
  [to, b, end]: readonly [PortEnd, RoutePort, Point],
): Route {
  const middle = centreOf(boxAround([start, end]));
  const bends = [a, b].map(({ x, y }) =>
    a.direction & 1 ? { x, y: middle.y } : { x: middle.x, y },
  );
  return {
    points: cornersOf([{ x: a.x, y: a.y }, ...bends, { x: b.x, y: b.y }]),
    ports: [
      { owner: from.owner, name: a.name },
      { owner: to.owner, name: b.name },
    ],
  };
}

/** Joins ports whose boxes touch or overlap, and leave no room for a search. */
export function acrossOverlap(from: PortEnd, to: PortEnd): Route | undefined {
  if (from.owner === to.owner || !touches(from.box, to.box)) return undefined;
  for (const a of from.ports) {
    for (const b of to.ports) {
      const ahead = distanceAhead(a, a, b);
      if (b.direction !== opposite(a.direction) || ahead <= 0) continue;
      // Further to the side, the bends would be on the text of the symbols.
      const aside = manhattan(a, b) - ahead;
      if (aside <= ahead / 2) return routeBetween([from, a, a], [to, b, b]);
    }
  }
  return undefined;
}

/** Joins two ports with nothing between or near them. Most pipes of a plant are of this kind. */
export function acrossFreeSpace(
  from: PortEnd,
  to: PortEnd,
  { radius, spacing }: LineRequest,
  surroundings: Surroundings,
): Route | undefined {
  const a = from.ports[0]!;
  const b = to.ports[0]!;
  if (from.ports.length > 1 || to.ports.length > 1 || b.direction !== opposite(a.direction))
    return undefined;
  const start = exitOf(a, from.box);
  const end = exitOf(b, to.box);
  const clearance = radius + spacing;
  const way = boxAround([start, end]);
  const { bounds } = surroundings;
  const isInView = !bounds || contains(bounds, grow(way, radius));
  if (distanceAhead(a, start, end) < 2 * clearance || !isInView) return undefined;
  const { obstacles, segments, approaches } = surroundings.within(grow(way, clearance));
  const isFree =
    !segments.length &&
    obstacles.every(({ id }) => id === from.owner || id === to.owner) &&
    approaches.every(({ owner, name }) =>
      owner === from.owner ? name === a.name : owner === to.owner && name === b.name,
    );
  return isFree ? routeBetween([from, a, start], [to, b, end]) : undefined;
}
