import type { CoreObject } from '../../core/core-object.js';
import { completeWhen, resumeStartUps } from '../../core/start-up.js';
import type { Binding } from './binding.js';
import { composedChildren } from './composed-tree.js';
import { hasChanges } from './reconcile.js';

/** Delays first effects until the document is parsed and all templates are expanded. */
export function startUpWhenComplete(): void {
  completeWhen(() => globalThis.document?.readyState !== 'loading' && !hasChanges());
  globalThis.document?.addEventListener('readystatechange', () => queueMicrotask(resumeStartUps));
}

/**
 * Makes a test of whether the scene of a core object contains a certain kind of element. A view
 * outside a scene counts as a scene.
 */
export function isInSceneWith(
  isOfKind: (element: Element) => boolean,
): (object: CoreObject) => boolean {
  const known = new Map<Element, boolean>();
  const holdsOne = (element: Element): boolean =>
    isOfKind(element) || composedChildren(element).some(holdsOne);
  return (object) => {
    let root = object;
    while (root.owner) root = root.owner;
    const element = (root.host as Binding | undefined)?.element;
    if (!element) return false;
    if (!known.has(element)) known.set(element, holdsOne(element));
    return known.get(element)!;
  };
}
