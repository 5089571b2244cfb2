import type { PhysicsBody } from './physics-body.js';

type Pair = readonly [PhysicsBody, PhysicsBody];

export interface Collision {
  readonly bodies: Pair;
  /** True when the bodies start to touch, and false when they separate. */
  readonly value: boolean;
}

let bodies = 0;
const numbers = new WeakMap<PhysicsBody, number>();

function keyOf(pair: Pair): string {
  for (const body of pair) if (!numbers.has(body)) numbers.set(body, ++bodies);
  return pair
    .map((body) => numbers.get(body))
    .sort()
    .join();
}

/**
 * Turns contacts between shapes into one start and one end of a collision for each pair of bodies.
 */
export class Contacts {
  /** The pairs of bodies that touch, keyed by the handles of the two shapes. */
  readonly #touching = new Map<string, Pair>();
  #reported = new Map<string, Pair>();

  /** @param pair The two bodies, or `undefined` if the shapes have separated. */
  note(shapes: readonly number[], pair: Pair | undefined): void {
    const key = shapes.toSorted().join();
    if (pair) this.#touching.set(key, pair);
    else this.#touching.delete(key);
  }

  /** The collisions that have started or ended since the last call. */
  takeChanges(): Collision[] {
    const before = this.#reported;
    const now = new Map([...this.#touching.values()].map((pair) => [keyOf(pair), pair]));
    this.#reported = now;
    const only = (these: typeof now, others: typeof now, value: boolean) =>
      [...these].flatMap(([key, pair]) => (others.has(key) ? [] : { bodies: pair, value }));
    return [...only(before, now, false), ...only(now, before, true)];
  }
}
