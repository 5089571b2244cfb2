import type { ElementNode } from './element-node.js';

/** The nodes of the HTML elements that have behaviors or are the target of a reference. */
export const elementNodes = new WeakMap<EventTarget, ElementNode>();
