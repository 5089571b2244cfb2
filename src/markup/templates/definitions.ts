import { type Problem, quote } from '../../core/problem.js';
import type { Schema } from '../../core/property.js';
import type { MarkupElement } from './expansion.js';

/** A block or a component, as the page has defined it. */
export interface Definition {
  readonly name: string;
  readonly properties: Schema;
  /** The markup as it was written. Undefined if its file could not be loaded. */
  source: DocumentFragment | undefined;
  /** The same markup without its `<style>` elements. */
  markup: DocumentFragment | undefined;
  styles: string[];
  /** The `<cgi-block>` or `<cgi-component>` that last set the markup. */
  definer: WeakRef<Element>;
  /** One function for each use, called when the markup changes. */
  readonly refreshCallbacks: Set<() => void>;
}

/** Blocks and components, by name. */
export interface Definitions<D> {
  readonly blocks: ReadonlyMap<string, D>;
  readonly components: ReadonlyMap<string, D>;
}

export const blocks = new Map<string, Definition>();
export const components = new Map<string, Definition>();
export const definitions: Definitions<Definition> = { blocks, components };

/** Called after each definition, since the size of earlier markup was counted without it. */
export const definitionListeners = new Set<() => void>();

/** The name under which an element's block or component would be defined. */
export const typeNameOf = (element: MarkupElement): string =>
  element.localName === 'cgi-behavior'
    ? (element.getAttribute('type')?.trim().toLowerCase() ?? '')
    : element.localName;

/** The block or the component that an element is a use of. */
export const findDefinition = <D>(element: MarkupElement, known: Definitions<D>): D | undefined =>
  (element.localName === 'cgi-behavior' ? known.blocks : known.components).get(typeNameOf(element));

/**
 * Returns the reason why a name cannot be defined a second time, if there is one. An equal
 * definition is allowed.
 */
export function redefinitionMistake(
  known: { readonly properties: Schema },
  properties: Schema,
  hasOtherMarkup: boolean,
): string | undefined {
  if (JSON.stringify(known.properties) !== JSON.stringify(properties))
    return 'this name is defined already, with other properties. Choose another name.';
  return hasOtherMarkup
    ? 'this name is defined already. Rename or remove one of the definitions.'
    : undefined;
}

/** The problem to report when a name cannot be defined. */
export const nameProblem = (name: string, reason: string): Problem => ({
  code: reason.includes('already') ? 'duplicate' : 'bad-value',
  message: `${quote(name)}: ${reason}`,
});
