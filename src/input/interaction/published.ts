import { lineageOf } from '../../core/lineage.js';
import type { SceneNode } from '../../core/node.js';

export const VALUE_TYPES = ['number', 'boolean', 'string'] as const;

/** What an output and a property must have in common to be matched. */
export interface Signal {
  readonly type: (typeof VALUE_TYPES)[number];
  /** `relative` moves count from the value at take-over. Any other is the value itself. */
  readonly category: string;
}

/** A property that a node lets interactors move. */
export interface Published extends Signal {
  readonly name: string;
  /** The access level that it needs. */
  readonly level: number;
}

/** What one node publishes, and who must hear when that changes. */
class Offer {
  readonly byPublisher = new Map<object, readonly Published[]>();
  readonly watchers = new Set<() => void>();

  get properties(): Published[] {
    return [...this.byPublisher.values()].flat();
  }

  publish(publisher: object, properties: readonly Published[]): void {
    if (properties.length) this.byPublisher.set(publisher, properties);
    else this.byPublisher.delete(publisher);
    for (const watcher of [...this.watchers]) watcher();
  }
}

const offers = new WeakMap<SceneNode, Offer>();

export function offerOf(node: SceneNode): Offer {
  if (!offers.has(node)) offers.set(node, new Offer());
  return offers.get(node)!;
}

const publishes = (node: SceneNode) => !!offers.get(node)?.byPublisher.size;

/** A node, or the nearest one that holds it, if that publishes anything. */
export const interactiveAround = (node: SceneNode | undefined): SceneNode | undefined =>
  lineageOf(node).find(publishes);

/** The topmost node that publishes anything, at a point of the scene that another node is in. */
export const interactiveAt = ({ scene }: SceneNode, x: number, y: number): SceneNode | undefined =>
  interactiveAround(scene?.picker?.pick(x, y, publishes)[0]);
