import type { Binding } from './binding.js';

export const bindings = new WeakMap<EventTarget, Binding>();

export const bindingOf = (element: EventTarget): Binding | undefined => bindings.get(element);

/** Keeps `#id` attributes pointing at whatever has that id now. */
export interface References {
  /** Takes the text of a reference, or `undefined` for none. */
  set(holder: Binding, property: string, text: string | undefined): void;
  /** A binding was placed anew, or its id changed from this one. */
  moved(binding: Binding, formerId: string): void;
  /** Looks up all that may have changed. */
  resolve(): void;
}

/** Only behaviors and users' own nodes have references, so a bundle with neither does without. */
export let references: References | undefined;

export function enableReferences(implementation: References): void {
  references = implementation;
}
