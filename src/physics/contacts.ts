import type { Rigid } from './rigid.js';

type Pair = readonly [Rigid, Rigid];

export interface Collision {
  readonly bodies: Pair;
  /** True as they meet, and false as they part. */
  readonly value: boolean;
}

let bodies = 0;
const numbers = new WeakMap<Rigid, number>();

function keyOf(pair: Pair): string {
  for (const body of pair) if (!numbers.has(body)) numbers.set(body, ++bodies);
  return pair
    .map((body) => numbers.get(body))
    .sort()
    .join();
}

/** Turns contacts between shapes into one meeting and one parting for each pair of bodies. */
export class Contacts {
  /** By the handles of their shapes. */
  readonly #touching = new Map<string, Pair>();
  #told = new Map<string, Pair>();

  /** @param pair The bodies, or nothing if the shapes have parted. */
  note(shapes: readonly number[], pair: Pair | undefined): void {
    const key = shapes.toSorted().join();
    if (pair) this.#touching.set(key, pair);
    else this.#touching.delete(key);
  }

  /** What has changed since the last call. */
  takeNews(): Collision[] {
    const before = this.#told;
    const now = (this.#told = new Map(
      [...this.#touching.values()].map((pair) => [keyOf(pair), pair]),
    ));
    const only = (these: typeof now, others: typeof now, value: boolean) =>
      [...these].flatMap(([key, pair]) => (others.has(key) ? [] : { bodies: pair, value }));
    return [...only(before, now, false), ...only(now, before, true)];
  }
}
