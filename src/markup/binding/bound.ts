import type { Binding } from './binding.js';

export const bindings = new WeakMap<EventTarget, Binding>();

/** What is inside one of these has no parent outside it, as a gauge in a row of a list. */
export const fences = new WeakSet<Element>();

export const bindingOf = (element: EventTarget): Binding | undefined => bindings.get(element);
