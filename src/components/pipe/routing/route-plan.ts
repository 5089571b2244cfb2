import { EMPTY, grow, union } from '../../../kit/geometry.js';
import type { Box } from '../../../nodes/box.js';
import { BoxIndex } from './box-index.js';
import { type Details, gapsIn, placeText, sharedWays } from './details.js';
import { type Approach, findRoute } from './find-route.js';
import { boxAround } from './polyline.js';
import { STEP_X, STEP_Y } from './route-grid.js';
import {
  exitOf,
  type LaidLine,
  layLine,
  linesOf,
  type LineRequest,
  type NoRoute,
  type Obstacle,
  type Route,
  type Segment,
  segmentsOf,
} from './route.js';

/** An area that belongs to a line: one that was read to compute a result, or one that its text takes. */
interface Area {
  readonly box: Box;
  readonly entry: Entry;
}

interface OwnedSegment extends Segment {
  readonly entry: Entry;
}

const isLaidBefore = (a: OwnedSegment, b: OwnedSegment) =>
  (a.entry.rank - b.entry.rank || a.section.start - b.section.start) < 0;

/** The plan's record of a line. */
interface Entry {
  readonly id: number;
  request: LineRequest;
  /** The position in the order of laying. -1 until the line has one. */
  rank: number;
  /** True if the line ends on a line that in turn ends on this one. */
  inCycle: boolean;
  needsRoute: boolean;
  needsDetails: boolean;
  result?: LaidLine | NoRoute | undefined;
  details?: Details | undefined;
  /** The lines that this line ends on, as they were when it was routed. */
  targets: readonly (LaidLine | undefined)[];
  segments: readonly OwnedSegment[];
  approaches: readonly Approach[];
  routeArea?: Area | undefined;
  detailsArea?: Area | undefined;
  textArea?: Area | undefined;
}

/** Compares plain data. */
function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false;
  const keys = Object.keys(a) as (keyof typeof a)[];
  return keys.length === Object.keys(b).length && keys.every((key) => isEqual(a[key], b[key]));
}

const targetsOf = ({ ends }: LineRequest): number[] =>
  ends?.flatMap((end) => ('line' in end ? end.line : [])) ?? [];

const laidLineOf = (entry: Entry | undefined) =>
  entry?.result && 'points' in entry.result ? entry.result : undefined;

/**
 * The routes of all lines among a set of obstacles.
 *
 * Lines are laid one after the other, and each avoids those before it. A line remembers the area that it
 * has read, and is laid again only after a change in that area. The result is therefore always the same
 * as that of a new plan with the same content.
 */
export class RoutePlan {
  readonly #obstacleById = new Map<number, Obstacle>();
  readonly #entries = new Map<number, Entry>();
  readonly #obstacles = new BoxIndex<Obstacle>();
  readonly #segments = new BoxIndex<OwnedSegment>();
  readonly #approaches = new BoxIndex<Approach>();
  readonly #texts = new BoxIndex<Area>();
  readonly #routeAreas = new BoxIndex<Area>();
  readonly #detailsAreas = new BoxIndex<Area>();
  #bounds: Box | undefined;
  /** In the first update, all lines are still to be laid, and none needs to be marked. */
  #isFirstUpdate = true;
  #documentOrder: readonly number[] = [];
  /** The entries in the order of laying. Undefined while that order is out of date. */
  #sequence: Entry[] | undefined;

  /** Sets the visible area. */
  setBounds(bounds: Box | undefined): void {
    if (isEqual(bounds, this.#bounds)) return;
    this.#bounds = bounds;
    for (const entry of this.#entries.values()) entry.needsRoute = true;
  }

  /** Sets the order of the lines. An earlier line gets the better route. */
  setOrder(ids: readonly number[]): void {
    this.#documentOrder = ids;
    this.#sequence = undefined;
  }

  /** Adds or moves an obstacle, or removes it with `undefined`. */
  setObstacle(id: number, box: Box | undefined): void {
    const former = this.#obstacleById.get(id);
    if (isEqual(former?.box, box)) return;
    this.#obstacles.delete(former);
    this.#obstacleById.delete(id);
    if (former) this.#changedIn(former.box);
    if (!box) return;
    const obstacle = { id, box };
    this.#obstacles.add(obstacle);
    this.#obstacleById.set(id, obstacle);
    this.#changedIn(box);
  }

  /** Adds or changes a line, or removes it with `undefined`. */
  setLine(id: number, request: LineRequest | undefined): void {
    const former = this.#entries.get(id);
    if (isEqual(former?.request, request)) return;
    const hasSameTargets =
      former &&
      request &&
      !former.request.ends === !request.ends &&
      isEqual(targetsOf(former.request), targetsOf(request));
    if (!hasSameTargets) this.#sequence = undefined;
    if (!request) return this.#remove(former!);
    const entry = former ?? newEntry(id, request);
    entry.request = request;
    entry.needsRoute = true;
    this.#entries.set(id, entry);
    this.#setApproaches(entry, approachesOf(request));
  }

  /** A line's route and details, as of the last `update`. Each stays the same object until it changes. */
  resultOf(id: number): { route: Route | NoRoute; details: Details | undefined } | undefined {
    const entry = this.#entries.get(id);
    return entry?.result && { route: entry.result, details: entry.details };
  }

  /** Brings all routes up to date. Returns the lines whose results may have changed. */
  update(): Set<number> {
    const changed = new Set<number>();
    this.#sequence ??= this.#arrange();
    for (const entry of this.#sequence) {
      const { targets, request } = entry;
      const targetMoved = () =>
        targetsOf(request).some((id, i) => laidLineOf(this.#entries.get(id)) !== targets[i]);
      if (!entry.needsRoute && !(targets.length && targetMoved())) continue;
      if (this.#route(entry)) changed.add(entry.id);
    }
    for (const entry of this.#sequence)
      if (entry.needsDetails && this.#detail(entry)) changed.add(entry.id);
    this.#isFirstUpdate = false;
    return changed;
  }

  /** Marks the lines that have read an area. A changed line affects the routes only of lines after `rank`. */
  #changedIn(area: Box, rank = -1): void {
    if (this.#isFirstUpdate) return;
    for (const { entry } of this.#routeAreas.within(area)) entry.needsRoute ||= entry.rank > rank;
    for (const { entry } of this.#detailsAreas.within(area)) entry.needsDetails = true;
  }

  #remove(entry: Entry): void {
    this.#setApproaches(entry, []);
    this.#setResult(entry, undefined);
    this.#setText(entry, undefined);
    this.#routeAreas.delete(entry.routeArea);
    this.#detailsAreas.delete(entry.detailsArea);
    this.#entries.delete(entry.id);
  }

  /** Puts fixed lines first, and each other line after the lines that it ends on. */
  #arrange(): Entry[] {
    const all = this.#documentOrder.flatMap((id) => this.#entries.get(id) ?? []);
    const sequence = all.filter(({ request }) => !request.ends);
    const placed = new Set(sequence);
    const inCycle = new Set<Entry>();
    for (const first of all) {
      const stack = placed.has(first) ? [] : [first];
      const open = new Set(stack);
      while (stack.length) {
        const entry = stack.at(-1)!;
        const targets = targetsOf(entry.request).flatMap((id) => this.#entries.get(id) ?? []);
        const next = targets.find((target) => !placed.has(target) && !open.has(target));
        if (next) {
          stack.push(next);
          open.add(next);
          continue;
        }
        if (targets.some((target) => open.has(target))) inCycle.add(entry);
        open.delete(stack.pop()!);
        placed.add(entry);
        sequence.push(entry);
      }
    }
    const formerRanks = sequence.map(({ rank }) => rank).filter((rank) => rank >= 0);
    const isReordered = formerRanks.some((rank, i) => i > 0 && rank < formerRanks[i - 1]!);
    for (const [rank, entry] of sequence.entries()) {
      entry.needsRoute ||= isReordered || entry.inCycle !== inCycle.has(entry);
      entry.inCycle = inCycle.has(entry);
      entry.rank = rank;
    }
    return sequence;
  }

  /** Returns whether the result has changed. */
  #route(entry: Entry): boolean {
    const { id, request, result: former } = entry;
    entry.needsRoute = false;
    entry.needsDetails = true;
    entry.targets = targetsOf(request).map((target) => laidLineOf(this.#entries.get(target)));
    this.#routeAreas.delete(entry.routeArea);
    const found = this.#find(entry);
    const result = 'failure' in found ? found : layLine(id, request, found);
    if (isEqual(result, former)) return false;
    this.#setResult(entry, result);
    return true;
  }

  #find(entry: Entry): Route | NoRoute {
    const { request, rank } = entry;
    if (!request.ends) return { points: request.points, ports: [undefined, undefined] };
    if (entry.inCycle) return { failure: 'cycle' };
    if (entry.targets.some((target) => !target?.sections.length)) return { failure: 'waiting' };
    let read = EMPTY;
    const route = findRoute(request, {
      bounds: this.#bounds,
      line: (id) => laidLineOf(this.#entries.get(id))!,
      within: (area) => {
        read = union(read, area);
        return {
          obstacles: this.#obstacles.within(area),
          segments: this.#segmentsWithin(area, rank),
          approaches: this.#approaches.within(area),
        };
      },
    });
    if (read === EMPTY) return route;
    entry.routeArea = { box: read, entry };
    this.#routeAreas.add(entry.routeArea);
    return route;
  }

  /** The segments of the lines that are laid before `rank`, in the order of laying. */
  #segmentsWithin(area: Box, rank = Infinity): Segment[] {
    const found: OwnedSegment[] = [];
    // There are few, so an insertion is quicker than a sort.
    for (const segment of this.#segments.within(area)) {
      if (segment.entry.rank >= rank) continue;
      let i = found.length;
      for (; i > 0 && isLaidBefore(segment, found[i - 1]!); i--) found[i] = found[i - 1]!;
      found[i] = segment;
    }
    return found;
  }

  #setResult(entry: Entry, result: Entry['result']): void {
    const former = entry.segments;
    entry.result = result;
    const line = laidLineOf(entry);
    entry.segments = line
      ? segmentsOf(line).map((segment) => Object.assign(segment, { entry }))
      : [];
    for (const segment of former) this.#segments.delete(segment);
    for (const segment of entry.segments) this.#segments.add(segment);
    if (this.#isFirstUpdate) return;
    for (const { box } of [...former, ...entry.segments]) this.#changedIn(box, entry.rank);
  }

  #setApproaches(entry: Entry, approaches: readonly Approach[]): void {
    if (isEqual(entry.approaches, approaches)) return;
    for (const approach of entry.approaches) this.#approaches.delete(approach);
    for (const approach of approaches) this.#approaches.add(approach);
    for (const { box } of [...entry.approaches, ...approaches]) this.#changedIn(box);
    entry.approaches = approaches;
  }

  /** Returns whether the details have changed. */
  #detail(entry: Entry): boolean {
    const { details: former } = entry;
    const line = laidLineOf(entry);
    entry.needsDetails = false;
    this.#detailsAreas.delete(entry.detailsArea);
    const details = line && entry.request.ends && this.#detailsOf(entry, line);
    if (isEqual(former, details)) return false;
    entry.details = details;
    this.#setText(entry, details?.text?.box);
    return true;
  }

  #detailsOf(entry: Entry, line: LaidLine): Details {
    const { radius, spacing } = line.request;
    let area = grow(boxAround(line.points), radius + 2 * spacing);
    const text = placeText(line, (needed) => {
      area = union(area, needed);
      const boxes = this.#obstacles.within(needed).map(({ box }) => box);
      for (const other of this.#texts.within(needed))
        if (other.entry.rank < entry.rank) boxes.push(other.box);
      return { boxes, segments: this.#segments.within(needed), bounds: this.#bounds };
    });
    entry.detailsArea = { box: area, entry };
    this.#detailsAreas.add(entry.detailsArea);
    const segments = this.#segmentsWithin(grow(boxAround(line.points), radius));
    return {
      gaps: gapsIn(line, segments),
      shared: sharedWays(line, linesOf(segments)),
      tees: line.request.ends!.map((end) =>
        'line' in end ? this.#entries.get(end.line)!.request.drawnRadius : undefined,
      ),
      text,
    };
  }

  #setText(entry: Entry, box: Box | undefined): void {
    const former = entry.textArea;
    if (isEqual(former?.box, box)) return;
    entry.textArea = box && { box, entry };
    this.#texts.delete(former);
    if (entry.textArea) this.#texts.add(entry.textArea);
    if (this.#isFirstUpdate) return;
    for (const area of [former?.box, box])
      for (const { entry: other } of area ? this.#detailsAreas.within(area) : [])
        other.needsDetails ||= other.rank > entry.rank;
  }
}

const newEntry = (id: number, request: LineRequest): Entry => ({
  id,
  request,
  rank: -1,
  inCycle: false,
  needsRoute: true,
  needsDetails: true,
  targets: [],
  segments: [],
  approaches: [],
});

/** The spaces in front of the ports that a line is certain to use. */
function approachesOf({ ends, radius, spacing }: LineRequest): Approach[] {
  return (ends ?? []).flatMap((end) => {
    if (!('ports' in end) || end.ports.length !== 1) return [];
    const port = end.ports[0]!;
    const exit = exitOf(port, end.box);
    const length = radius + spacing;
    const ahead = {
      x: exit.x + STEP_X[port.direction] * length,
      y: exit.y + STEP_Y[port.direction] * length,
    };
    return { owner: end.owner, name: port.name, box: grow(boxAround([exit, ahead]), radius) };
  });
}
