import type { Box, Point } from '../../../nodes/box.js';
import { boxAround } from './polyline.js';

/** Right, down, left and up. */
export type Direction = 0 | 1 | 2 | 3;
export const DIRECTIONS = [0, 1, 2, 3] as const;
export const STEP_X = [1, 0, -1, 0] as const;
export const STEP_Y = [0, 1, 0, -1] as const;
export const opposite = (direction: Direction) => (direction ^ 2) as Direction;

/** A point at which a route may begin or end. */
export interface Terminal extends Point {
  /** The direction from the terminal into the route. */
  readonly direction: Direction;
  /** Whether the route may also leave at a right angle to `direction`, at the cost of a bend. */
  readonly mayTurn: boolean;
  readonly cost: number;
}

export interface Path<T> {
  readonly points: Point[];
  readonly start: T;
  readonly goal: T;
}

/** The index of the first value that is not below `value`. */
export function firstFrom(values: readonly number[], value: number): number {
  let low = 0;
  let high = values.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A binary heap of search states, cheapest first. */
class StateQueue {
  readonly #states: number[] = [];
  readonly #costs: number[] = [];

  get lowestCost(): number {
    return this.#costs[0] ?? Infinity;
  }

  push(state: number, cost: number): void {
    const states = this.#states;
    const costs = this.#costs;
    let i = states.length;
    // Among equal costs the newest state comes first, so that the search follows one route to its end.
    for (let parent = (i - 1) >> 1; i && costs[parent]! >= cost; parent = (i - 1) >> 1) {
      states[i] = states[parent]!;
      costs[i] = costs[parent]!;
      i = parent;
    }
    states[i] = state;
    costs[i] = cost;
  }

  pop(): number {
    const states = this.#states;
    const costs = this.#costs;
    const first = states[0]!;
    const state = states.pop()!;
    const cost = costs.pop()!;
    const { length } = states;
    if (!length) return first;
    let i = 0;
    for (let child = 1; child < length; child = 2 * i + 1) {
      if (child + 1 < length && costs[child + 1]! < costs[child]!) child++;
      if (costs[child]! >= cost) break;
      states[i] = states[child]!;
      costs[i] = costs[child]!;
      i = child;
    }
    states[i] = state;
    costs[i] = cost;
    return first;
  }
}

/** The working arrays of small searches are reused, since allocating them takes longer than the search. */
const REUSED_NODES = 4096;
let reused: ReturnType<typeof allocate> | undefined;

const allocate = (nodes: number) => ({
  tolls: new Float64Array(2 * nodes),
  costs: new Float64Array(4 * nodes),
  previous: new Int32Array(4 * nodes),
  done: new Uint8Array(4 * nodes),
});

/**
 * Vertical and horizontal lines along which a route may run, with a cost for each step between two
 * crossings. Only one grid can be in use at a time.
 */
export class RouteGrid {
  /** True if the last search came to the grid's edge, so that a larger grid might have a route. */
  reachedEdge = false;
  readonly #arrays: ReturnType<typeof allocate>;

  /** The positions of the lines must be in ascending order. */
  constructor(
    readonly xs: readonly number[],
    readonly ys: readonly number[],
  ) {
    const nodes = xs.length * ys.length;
    if (nodes <= REUSED_NODES) reused ??= allocate(REUSED_NODES);
    this.#arrays = nodes <= REUSED_NODES ? reused! : allocate(nodes);
    this.#arrays.tolls.fill(0, 0, 2 * nodes);
  }

  /** Adds a cost for each unit of length that a route runs inside a box. `Infinity` forbids that. */
  charge({ left, top, right, bottom }: Box, horizontal: number, vertical = horizontal): void {
    const { xs, ys } = this;
    const { tolls } = this.#arrays;
    const firstColumn = Math.max(0, firstFrom(xs, left) - 1);
    const firstRow = Math.max(0, firstFrom(ys, top) - 1);
    for (let row = firstRow; row < ys.length && ys[row]! < bottom; row++) {
      const y = ys[row]!;
      const height = row + 1 < ys.length ? Math.min(ys[row + 1]!, bottom) - Math.max(y, top) : 0;
      for (let column = firstColumn; column < xs.length && xs[column]! < right; column++) {
        const x = xs[column]!;
        const next = column + 1 < xs.length ? xs[column + 1]! : x;
        const width = Math.min(next, right) - Math.max(x, left);
        const node = row * xs.length + column;
        if (y > top && width > 0) tolls[2 * node]! += horizontal * width;
        if (x > left && height > 0) tolls[2 * node + 1]! += vertical * height;
      }
    }
  }

  /**
   * Finds the cheapest path from a start to a goal, by A*. A state is a crossing and the direction of
   * arrival. Of equal paths, the one that bends on a line through `middle` is taken.
   */
  search<T extends Terminal>(
    starts: readonly T[],
    goals: readonly T[],
    bendCost: number,
    middle: Point,
  ): Path<T> | undefined {
    const { xs, ys } = this;
    const { tolls, costs, previous, done } = this.#arrays;
    const columns = xs.length;
    costs.fill(Infinity, 0, 4 * columns * ys.length);
    done.fill(0, 0, 4 * columns * ys.length);
    this.reachedEdge = false;

    const goalsAt = new Map<number, T[]>();
    const { left, top, right, bottom } = boxAround(goals);
    let goalCost = Infinity;
    for (const goal of goals) {
      const node = this.#nodeAt(goal);
      const others = goalsAt.get(node);
      if (others) others.push(goal);
      else goalsAt.set(node, [goal]);
      goalCost = Math.min(goalCost, goal.cost);
    }

    const queue = new StateQueue();
    /** Takes one step from a crossing. `from` is the state before, or the complement of a start's index. */
    const step = (node: number, direction: number, cost: number, from: number) => {
      const column = (node % columns) + STEP_X[direction]!;
      const row = Math.floor(node / columns) + STEP_Y[direction]!;
      if (column < 0 || row < 0 || column >= columns || row >= ys.length) {
        this.reachedEdge = true;
        return;
      }
      const x = xs[column]!;
      const y = ys[row]!;
      const next = row * columns + column;
      const isVertical = direction & 1;
      const length = isVertical
        ? Math.abs(y - ys[row - STEP_Y[direction]!]!)
        : Math.abs(x - xs[column - STEP_X[direction]!]!);
      const total = cost + length + tolls[2 * Math.min(node, next) + isVertical]!;
      const state = 4 * next + direction;
      if (!(total < costs[state]!)) return;
      costs[state] = total;
      previous[state] = from;
      const dx = Math.max(left - x, x - right, 0);
      const dy = Math.max(top - y, y - bottom, 0);
      const mustBend = isVertical ? dx > 0 : dy > 0;
      const ahead =
        direction & 2 ? (isVertical ? y - top : x - left) : isVertical ? bottom - y : right - x;
      // A route that has passed all goals must turn back.
      const bends = ahead < 0 ? 2 : mustBend ? 1 : 0;
      queue.push(state, total + goalCost + dx + dy + bends * bendCost);
    };
    const bendAt = (node: number) => {
      const isMiddle =
        xs[node % columns] === middle.x || ys[Math.floor(node / columns)] === middle.y;
      return isMiddle ? bendCost : bendCost * (1 + 1 / 64);
    };

    for (let i = 0; i < starts.length; i++) {
      const start = starts[i]!;
      const node = this.#nodeAt(start);
      step(node, start.direction, start.cost, ~i);
      if (!start.mayTurn) continue;
      step(node, (start.direction + 1) & 3, start.cost + bendAt(node), ~i);
      step(node, (start.direction + 3) & 3, start.cost + bendAt(node), ~i);
    }

    let best: { state: number; goal: T } | undefined;
    let bestCost = Infinity;
    while (queue.lowestCost < bestCost) {
      const state = queue.pop();
      if (done[state]) continue;
      done[state] = 1;
      const node = state >> 2;
      const direction = state & 3;
      const cost = costs[state]!;
      const costWithBend = cost + bendAt(node);
      const reached = goalsAt.get(node);
      if (reached) {
        for (const goal of reached) {
          const turn = direction ^ opposite(goal.direction);
          if (turn && !(turn & 1 && goal.mayTurn)) continue;
          const total = goal.cost + (turn ? costWithBend : cost);
          if (total >= bestCost) continue;
          bestCost = total;
          best = { state, goal };
        }
      }
      step(node, (direction + 1) & 3, costWithBend, state);
      step(node, (direction + 3) & 3, costWithBend, state);
      step(node, direction, cost, state);
    }
    if (!best) return undefined;

    const points: Point[] = [];
    let { state } = best;
    for (; state >= 0; state = previous[state]!) {
      const node = state >> 2;
      points.push({ x: xs[node % columns]!, y: ys[Math.floor(node / columns)]! });
    }
    const start = starts[~state]!;
    points.push({ x: start.x, y: start.y });
    return { points: points.reverse(), start, goal: best.goal };
  }

  #nodeAt({ x, y }: Point): number {
    return firstFrom(this.ys, y) * this.xs.length + firstFrom(this.xs, x);
  }
}
