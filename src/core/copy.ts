import { Behavior } from './behavior.js';
import { applyPending, batch } from './lifecycle.js';
import type { SceneNode } from './node.js';
import type { CoreObject } from './core-object.js';
import { isReference } from './property.js';

/**
 * Copies a behavior, with everything nested in it, to the end of a node or of another behavior.
 * Behaviors that it refers to are copied too if they are on the same node, and are otherwise
 * shared. A deep copy also duplicates the shared ones, each on its own node.
 */
export function copyBehavior<B extends Behavior>(
  original: B,
  destination: SceneNode | Behavior,
  { deep = false } = {},
): B {
  applyPending();
  const destinationNode = destination instanceof Behavior ? destination.node : destination;
  const copies = new Map<unknown, CoreObject>([[original.node, destinationNode]]);
  const placements: [CoreObject, Behavior][] = [[destination, duplicate(original, copies)]];

  // The loop also visits the entries that it adds to `copies`.
  for (const [source, copy] of copies) {
    if (!(source instanceof Behavior)) continue;
    for (const [name, value] of Object.entries(source.authored)) {
      if (!isReference(source.schema[name]!)) continue;
      if (value instanceof Behavior && !copies.has(value)) {
        const isOnSameNode = value.node === original.node;
        // A step cannot work without its chain or state machine, so the outermost behavior is
        // copied.
        if (isOnSameNode || deep)
          placements.push([
            isOnSameNode ? destinationNode : value.node,
            duplicate(outermostOf(value as Behavior), copies),
          ]);
      }
      copy.set(name, copies.get(value) ?? value);
    }
  }
  batch(() => placements.forEach(([owner, copy]) => owner.append(copy)));
  return copies.get(original) as B;
}

const outermostOf = (behavior: Behavior): Behavior =>
  behavior.owner instanceof Behavior ? outermostOf(behavior.owner as Behavior) : behavior;

function duplicate(source: Behavior, copies: Map<unknown, CoreObject>): Behavior {
  const copy = new (source.constructor as new (props: object) => Behavior)(source.authored);
  // The original's props hold a default in place of an invalid value, so the copy needs the fault
  // too.
  if (source.fault?.code === 'bad-value') copy.setFault('(original)', source.fault);
  if (!copies.has(source)) copies.set(source, copy);
  if (source.createsChildren) return copy;
  const nested = source.childObjects.filter(
    (object): object is Behavior => object instanceof Behavior,
  );
  return copy.append(...nested.map((inner) => duplicate(inner, copies)));
}
