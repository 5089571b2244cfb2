import type { Binding } from './binding.js';
import { composedParent } from './composed-tree.js';
import type { ComposedTree } from './nesting.js';

export const bindings = new WeakMap<EventTarget, Binding>();

/**
 * Nodes inside one of these elements have no parent outside it. An example is a gauge in a row of a
 * list.
 */
export const nestingBoundaries = new WeakSet<Element>();

export const bindingOf = (element: EventTarget): Binding | undefined => bindings.get(element);

/** Adapts the DOM to the interface that the nesting rules use. */
export const pageTree: ComposedTree<Element> = {
  parentOf: composedParent,
  nestingOf: (element) => bindings.get(element)?.nesting,
  isBoundary: (element) => nestingBoundaries.has(element),
};
