import type { CoreObject } from '../../core/core-object.js';
import { completeWhen, resumeStartUps } from '../../core/start-up.js';
import type { Binding } from './binding.js';
import { composedChildren } from './composed-tree.js';
import { hasChanges } from './reconcile.js';

/** Delays what behaviors do when they start, until the document is parsed and all templates are expanded. */
export function deferStartUpUntilParsed(): void {
  completeWhen(() => globalThis.document?.readyState !== 'loading' && !hasChanges());
  globalThis.document?.addEventListener('readystatechange', () => queueMicrotask(resumeStartUps));
}

/**
 * Returns a predicate: does the scene of a core object contain a matching element? The answer is
 * cached for each scene. A view outside a scene counts as a scene.
 */
export function isInSceneWith(
  isOfKind: (element: Element) => boolean,
): (object: CoreObject) => boolean {
  const known = new Map<Element, boolean>();
  const containsMatch = (element: Element): boolean =>
    isOfKind(element) || composedChildren(element).some(containsMatch);
  return (object) => {
    let root = object;
    while (root.owner) root = root.owner;
    const element = (root.host as Binding | undefined)?.element;
    if (!element) return false;
    if (!known.has(element)) known.set(element, containsMatch(element));
    return known.get(element)!;
  };
}
