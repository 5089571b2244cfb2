import type { Part } from '../../core/part.js';
import { completeWhen, resumeStartUps } from '../../core/start-up.js';
import type { Binding } from './binding.js';
import { composedChildren } from './composed-tree.js';
import { hasChanges } from './reconcile.js';

/** Has first effects wait for the parser, and for templates that are yet to be expanded. */
export function startUpWhenComplete(): void {
  completeWhen(() => globalThis.document?.readyState !== 'loading' && !hasChanges());
  globalThis.document?.addEventListener('readystatechange', () => queueMicrotask(resumeStartUps));
}

/** Makes a test of whether a part's scene holds an element of some kind. A view outside a scene counts as one. */
export function isInSceneWith(isOfKind: (element: Element) => boolean): (part: Part) => boolean {
  const known = new Map<Element, boolean>();
  const holdsOne = (element: Element): boolean =>
    isOfKind(element) || composedChildren(element).some(holdsOne);
  return (part) => {
    let root = part;
    while (root.owner) root = root.owner;
    const element = (root.host as Binding | undefined)?.element;
    if (!element) return false;
    if (!known.has(element)) known.set(element, holdsOne(element));
    return known.get(element)!;
  };
}
