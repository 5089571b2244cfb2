import type { Binding } from './binding.js';
import { composedParent } from './composed-tree.js';
import type { ComposedTree } from './nesting.js';

export const bindings = new WeakMap<EventTarget, Binding>();

/** What is inside one of these has no parent outside it, as a gauge in a row of a list. */
export const fences = new WeakSet<Element>();

export const bindingOf = (element: EventTarget): Binding | undefined => bindings.get(element);

/** The DOM, as the rules of nesting see it. */
export const pageTree: ComposedTree<Element> = {
  parentOf: composedParent,
  nestingOf: (element) => bindings.get(element)?.nesting,
  isBoundary: (element) => fences.has(element),
};
