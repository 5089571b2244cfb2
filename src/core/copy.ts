import { Behavior } from './behavior.js';
import { batch } from './lifecycle.js';
import type { SceneNode } from './node.js';
import type { Part } from './part.js';
import { applyPending } from './pending.js';
import { isReference } from './property.js';

/**
 * Copies a behavior, with all that is nested in it, to the end of a node or another behavior.
 * Behaviors that it refers to are copied along if they are on the same node, and otherwise shared.
 * A deep copy duplicates those too, where they stand.
 */
export function copyBehavior<B extends Behavior>(
  original: B,
  destination: SceneNode | Behavior,
  { deep = false } = {},
): B {
  applyPending();
  const home = destination instanceof Behavior ? destination.node : destination;
  const copies = new Map<unknown, Part>([[original.node, home]]);
  const placements: [Part, Behavior][] = [[destination, duplicate(original, copies)]];

  // The loop also reaches the copies that it makes.
  for (const [source, copy] of copies) {
    if (!(source instanceof Behavior)) continue;
    for (const [name, value] of Object.entries(source.authored)) {
      if (!isReference(source.schema[name]!)) continue;
      if (value instanceof Behavior && !copies.has(value)) {
        const local = value.node === original.node;
        // A step can't work without the chain or the machine that it is in.
        if (local || deep)
          placements.push([local ? home : value.node, duplicate(topOf(value as Behavior), copies)]);
      }
      copy.set(name, copies.get(value) ?? value);
    }
  }
  batch(() => placements.forEach(([owner, copy]) => owner.append(copy)));
  return copies.get(original) as B;
}

const topOf = (behavior: Behavior): Behavior =>
  behavior.owner instanceof Behavior ? topOf(behavior.owner as Behavior) : behavior;

function duplicate(source: Behavior, copies: Map<unknown, Part>): Behavior {
  const copy = new (source.constructor as new (props: object) => Behavior)(source.authored);
  // Its props hold a stand-in for a value that was written wrongly, which must not pass for sound.
  if (source.fault?.code === 'bad-value') copy.flag('(original)', source.fault);
  if (!copies.has(source)) copies.set(source, copy);
  if ('assemble' in source) return copy;
  const nested = source.parts.filter((part): part is Behavior => part instanceof Behavior);
  return copy.append(...nested.map((inner) => duplicate(inner, copies)));
}
