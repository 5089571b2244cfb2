import type { Binding } from './binding.js';
import { composedParent } from './composed-tree.js';
import type { ComposedTree } from './nesting.js';
import type { NodeBinding } from './node-binding.js';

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

/** Input for nodes outside a scene sets these hooks, so that a page with only instruments does not load that code. */
export const standaloneHooks: {
  /** The node has moved, or may have begun to take input. */
  changed?(binding: NodeBinding): void;
  beforeChanges?(records: readonly MutationRecord[]): void;
} = {};

/** Views set these hooks, to learn of the elements that lead to a view. */
export const linkHooks: {
  /** An element has or had `opens`, and has changed or moved. */
  openerChanged?(element: HTMLElement): void;
  templateCopied?(copy: DocumentFragment): void;
} = {};
