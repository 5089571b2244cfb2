import type { PhysicsBody } from './physics-body.js';

type Pair = readonly [PhysicsBody, PhysicsBody];

export interface Collision {
  readonly bodies: Pair;
  /** True when the bodies start to touch, and false when they separate. */
  readonly value: boolean;
}

const keyOf = ([a, b]: Pair): string => [a.id, b.id].sort().join();

/**
 * Turns contacts between shapes into one start and one end of a collision for each pair of bodies.
 */
export class Contacts {
  /** The pairs of bodies that touch, keyed by the handles of the two shapes. */
  readonly #touching = new Map<string, Pair>();
  #reported = new Map<string, Pair>();

  /** @param pair The two bodies, or `undefined` if the shapes have separated. */
  record(shapes: readonly number[], pair: Pair | undefined): void {
    const key = shapes.toSorted().join();
    if (pair) this.#touching.set(key, pair);
    else this.#touching.delete(key);
  }

  /** The collisions that have started or ended since the last call. */
  takeChanges(): Collision[] {
    const previous = this.#reported;
    const current = new Map([...this.#touching.values()].map((pair) => [keyOf(pair), pair]));
    this.#reported = current;
    const collisions: Collision[] = [];
    for (const [key, bodies] of previous)
      if (!current.has(key)) collisions.push({ bodies, value: false });
    for (const [key, bodies] of current)
      if (!previous.has(key)) collisions.push({ bodies, value: true });
    return collisions;
  }
}
