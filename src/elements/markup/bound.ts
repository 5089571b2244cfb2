import type { Courier } from '../../core/dispatch.js';
import type { SceneNode } from '../../core/node.js';
import type { Binding } from './binding.js';

export const bindings = new WeakMap<EventTarget, Binding>();

/** What is inside one of these has no parent outside it, as a gauge in a row of a list. */
export const fences = new WeakSet<Element>();

export const bindingOf = (element: EventTarget): Binding | undefined => bindings.get(element);

/** Keeps `#id` attributes pointing at whatever has that id now. */
export interface References {
  /** Takes the text of a reference, or `undefined` for none. */
  set(holder: Binding, property: string, text: string | undefined): void;
  /** Drops all the references of a binding whose part has gone. */
  forget(holder: Binding): void;
  /** A binding was placed anew, or its id changed from this one. */
  moved(binding: Binding, formerId: string): void;
  /** Looks up all that may have changed. */
  resolve(): void;
}

/** Only markup with behaviors needs these, so a bundle of instruments alone does without. */
export const forBehaviors: {
  references?: References;
  courier?: Courier;
  beforeChanges?(records: readonly MutationRecord[]): void;
  checkWrappers?(owner: Binding, wrappers: readonly Element[], nested: Binding[]): void;
  focus?(node: SceneNode, options?: FocusOptions): boolean;
  listen?(element: Element, name: string): void;
} = {};
