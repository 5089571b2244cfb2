import { lineageOf } from '../../core/ancestors.js';
import type { SceneNode } from '../../core/node.js';

export const VALUE_TYPES = ['number', 'boolean', 'string', 'position', 'orientation'] as const;

/** What an output and a property must have in common to be matched. */
export interface Signal {
  readonly type: (typeof VALUE_TYPES)[number];
  /** A `relative` move is added to the value at take-over. In any other category, a move gives the value itself. */
  readonly category: string;
}

/** A property that a node lets interactors move. */
export interface Published extends Signal {
  readonly name: string;
  /** The access level that is needed to move the property. */
  readonly level: number;
  /** For a position: the published axes that it moves. */
  readonly axes?: readonly string[];
}

/** The properties that one node publishes, and the listeners for changes to that list. */
class Publications {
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

const publications = new WeakMap<SceneNode, Publications>();

export function publicationsOf(node: SceneNode): Publications {
  if (!publications.has(node)) publications.set(node, new Publications());
  return publications.get(node)!;
}

const publishes = (node: SceneNode) => !!publications.get(node)?.byPublisher.size;

/** The node itself or its nearest ancestor that publishes a property. */
export const interactiveAround = (node: SceneNode | undefined): SceneNode | undefined =>
  lineageOf(node).find(publishes);

/** The topmost node that publishes anything, at a point in the scene of the given node. */
export const interactiveAt = ({ scene }: SceneNode, x: number, y: number): SceneNode | undefined =>
  interactiveAround(scene?.picker?.pick(x, y, publishes)[0]);
