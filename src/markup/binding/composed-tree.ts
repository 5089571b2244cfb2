import { preloadLanguage } from '../preload-languages.js';

/** The shadow roots that `composedParent` has passed through, including closed ones. */
const shadows = new WeakMap<Element, ShadowRoot>();

/** The parent in the rendered tree, through slots and out of shadow roots. */
export function composedParent(element: Element): Element | undefined {
  // Reading `assignedSlot` makes the browser visit all siblings. Our own containers only pass their
  // children through, so it is skipped for them.
  const inOurs = /^cgi-(scene|view|include|grid)$/.test(element.parentElement?.localName ?? '');
  const parent = (!inOurs && element.assignedSlot) || element.parentNode;
  if (parent?.nodeType === Node.ELEMENT_NODE) return parent as Element;
  const host = hostOf(parent);
  if (host) shadows.set(host, parent as ShadowRoot);
  return host;
}

/** The host, if `root` is a shadow root. */
export function hostOf(root: Node | null): Element | undefined {
  return root?.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (root as ShadowRoot).host : undefined;
}

/** The children in the rendered tree, followed by any children that are not assigned to a slot. */
export function composedChildren(element: Element): Element[] {
  if (element instanceof HTMLSlotElement && element.assignedNodes().length) {
    return element.assignedElements().filter((child) => child.assignedSlot);
  }
  const children = childrenOf(element);
  const shadow = element.shadowRoot ?? shadows.get(element);
  if (!shadow) return children;
  return [...childrenOf(shadow), ...children.filter((child) => !child.assignedSlot)];
}

export function childrenOf(parent: ParentNode): Element[] {
  const children = [];
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
    children.push(child);
  }
  return children;
}

/**
 * The language that an element inherits. It is inherited from shadow hosts, and never from slots.
 */
export function languageOf(element: Element): string | undefined {
  const host = hostOf(element.getRootNode());
  // No real language tag is longer, and looking one up takes quadratic time.
  const lang = element.closest('[lang]')?.getAttribute('lang')?.slice(0, 99);
  // An element that shows no built-in word now may have to show one during an outage.
  if (lang) preloadLanguage(lang);
  return lang ?? (host && languageOf(host));
}

/**
 * False under `translate="no"`. On `<html>` and `<body>`, that attribute is only meant to keep the
 * browser's own translator away.
 */
export function isTranslated(element: Element): boolean {
  const value = element.closest('[translate]:not(html, body)')?.getAttribute('translate');
  if (typeof value === 'string') return value.trim().toLowerCase() !== 'no';
  const host = hostOf(element.getRootNode());
  return !host || isTranslated(host);
}

/** Whether one node comes before another in their document. */
export const precedes = (a: Node, b: Node): boolean =>
  !!(a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING);
