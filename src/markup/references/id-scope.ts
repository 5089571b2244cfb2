import type { BaseInstance } from '../templates/expansion.js';

/** What the search for an id needs to know about elements `E`. A scope `S` is a root, a scene or an instance. */
export interface IdScopes<E, S> {
  /** The document or the shadow root that holds an element. */
  rootOf(element: E): S;
  /** The host of that shadow root. */
  hostOf(element: E): E | undefined;
  /** The nearest scene within the same root. */
  sceneOf(element: E): S | undefined;
  /** The innermost template instance within the same root. */
  instanceOf(element: E): (BaseInstance & S) | undefined;
  /** The first element with an id in a scope. */
  findIn(scope: S, id: string): E | undefined;
  /** Whether a view in the scope will add the id when it opens. */
  isExpectedIn?(scope: S, id: string): boolean;
}

/**
 * Finds the element that `#id` refers to, for the page and for the checker. It searches the template
 * instances around an element, then its scene, then its root, and then continues from the root's host.
 */
export function findById<E, S>(from: E, id: string, scopes: IdScopes<E, S>): E | undefined {
  const root = scopes.rootOf(from);
  const found = scopes.findIn(root, id);
  if (!found) {
    const host = scopes.hostOf(from);
    return host && !scopes.isExpectedIn?.(root, id) ? findById(host, id, scopes) : undefined;
  }
  const outerInstances = scopes.instanceOf(from)?.withOuter ?? [];
  for (const instance of outerInstances) {
    const inside = scopes.findIn(instance, id);
    if (inside) return inside;
  }
  // Another instance of the same template belongs to another item, such as another pump.
  const isSibling = (other: BaseInstance & S) =>
    !outerInstances.includes(other) &&
    outerInstances.some(({ options }) => options.object === other.options.object);
  if (scopes.instanceOf(found)?.withOuter.some(isSibling)) return undefined;
  // Authors copy scenes together with their ids, so an id in the same scene comes first.
  const scene = scopes.sceneOf(from);
  if (!scene || scopes.sceneOf(found) === scene) return found;
  return scopes.findIn(scene, id) ?? (scopes.isExpectedIn?.(scene, id) ? undefined : found);
}
