import { type Problem, quote } from '../../core/problem.js';
import type { Schema } from '../../core/property.js';

/** A block or a component, as the page has defined it. */
export interface Definition {
  readonly name: string;
  readonly properties: Schema;
  /** As it was written. There is none if its file could not be loaded. */
  source: DocumentFragment | undefined;
  /** The same, with its styles taken out. */
  markup: DocumentFragment | undefined;
  styles: string[];
  /** The element that defined it last. */
  definer: WeakRef<Element>;
  /** Each is called when the markup changes. */
  readonly instances: Set<() => void>;
}

export const blocks = new Map<string, Definition>();
export const components = new Map<string, Definition>();

/** The name of the block or the component that an element would be a use of. */
export const typeNameOf = (element: Element): string =>
  element.localName === 'cgi-behavior'
    ? (element.getAttribute('type')?.trim().toLowerCase() ?? '')
    : element.localName;

export const definitionOf = (element: Element): Definition | undefined =>
  (element.localName === 'cgi-behavior' ? blocks : components).get(typeNameOf(element));

export const OTHER_PROPERTIES =
  'it is defined already, with other properties. Choose another name.';
export const OTHER_MARKUP = 'it is defined already. Rename or remove one.';

/** The problem of a name that can't be defined for some reason. */
export const nameProblem = (name: string, reason: string): Problem => ({
  code: reason.includes('already') ? 'duplicate' : 'bad-value',
  message: `${quote(name)}: ${reason}`,
});
