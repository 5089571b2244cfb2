import { snap } from './polyline.js';
import { firstFrom } from './route-grid.js';

/** The most lines in each direction of a grid. Beyond that, lines that are close together are merged. */
const MAX_LINES = 320;

/** Adds a value to a list in ascending order. For the few values of a grid, this is quicker than sorting. */
function insert(sorted: number[], value: number): void {
  let i = sorted.length;
  for (; i > 0 && sorted[i - 1]! > value; i--) sorted[i] = sorted[i - 1]!;
  sorted[i] = value;
}

/** Collects the positions of a grid's lines along one axis, from `low` to `high`. */
export class GridLines {
  #positions: number[] = [];
  readonly #starts: number[] = [];
  readonly #ends: number[] = [];

  /** A route needs `radius` on each side, and prefers `clearance`. */
  constructor(
    readonly low: number,
    readonly high: number,
    readonly radius: number,
    readonly clearance: number,
  ) {}

  /** Adds something that a route has to pass. */
  addSolid(start: number, end: number): void {
    insert(this.#starts, start);
    insert(this.#ends, end);
    this.suggest(start - this.clearance, end + this.clearance);
  }

  /** Adds two lines that may be merged with others. */
  suggest(a: number, b: number): void {
    this.#add(a);
    this.#add(b);
  }

  /** All positions in ascending order. Those that are `required` are never merged. */
  positions(required: readonly number[]): readonly number[] {
    this.#addNarrowGaps();
    const { low, high } = this;
    if (this.#positions.length > MAX_LINES) {
      const step = (high - low) / MAX_LINES;
      const byStep = new Map(this.#positions.map((at) => [Math.floor(at / step), at]));
      this.#positions = [...byStep.values()];
    }
    for (const position of required) this.#add(position);
    this.suggest(low, high);
    return this.#positions;
  }

  #add(position: number): void {
    const positions = this.#positions;
    const isInRange = position >= this.low && position <= this.high;
    if (isInRange && positions[firstFrom(positions, position)] !== position)
      insert(positions, position);
  }

  /** Adds the middle of each gap that is wide enough for the route, but not for its clearance. */
  #addNarrowGaps(): void {
    const starts = this.#starts;
    let next = 0;
    for (const end of this.#ends) {
      while (next < starts.length && starts[next]! < end + 2 * this.radius) next++;
      if (next < starts.length && starts[next]! < end + 2 * this.clearance)
        this.#add(snap((end + starts[next]!) / 2));
    }
  }
}
