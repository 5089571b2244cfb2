import { browserIsTooOld } from '../core/browser-support.js';
import { fallbackElementFor } from './old-browser/fallback-element.js';

/** Lets classes be declared on a server, where there is no DOM. */
export const BaseElement: typeof HTMLElement = globalThis.HTMLElement ?? class {};

export const definedElements = new Map<string, CustomElementConstructor>();
let warned = false;

/**
 * Registers an element, if there is a DOM. A browser that is too old gets a fallback element that
 * shows a notice.
 */
export function define(name: string, element: CustomElementConstructor): void {
  if (definedElements.has(name)) return;
  definedElements.set(name, element);
  if (!globalThis.document) return;
  const defined = customElements.get(name);
  if (!defined)
    customElements.define(name, browserIsTooOld ? fallbackElementFor(name, element) : element);
  else if (defined !== element && !warned) {
    warned = true;
    console.warn(`<${name}> is already defined. Is cgi-elements loaded twice? Load it once.`);
  }
}
