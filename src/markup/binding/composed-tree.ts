/** Closed roots too, once something inside has looked up. */
const shadows = new WeakMap<Element, ShadowRoot>();

/** The element above in the tree as it is rendered, through slots and out of shadow roots. */
export function composedParent(element: Element): Element | undefined {
  // Asking for a slot has the browser go through all siblings, and ours only pass them on.
  const inOurs = /^cgi-(scene|view|include)$/.test(element.parentElement?.localName ?? '');
  const parent = (!inOurs && element.assignedSlot) || element.parentNode;
  if (parent?.nodeType === Node.ELEMENT_NODE) return parent as Element;
  const host = hostOf(parent);
  if (host) shadows.set(host, parent as ShadowRoot);
  return host;
}

/** The host, if this is a shadow root. */
export function hostOf(root: Node | null): Element | undefined {
  return root?.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (root as ShadowRoot).host : undefined;
}

/** The elements below in the tree as it is rendered, then any that no slot shows. */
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

/** The language that an element inherits, which comes from hosts and never from slots. */
export function languageOf(element: Element): string | undefined {
  const host = hostOf(element.getRootNode());
  const lang = element.closest('[lang]')?.getAttribute('lang');
  // No real tag is longer, and looking one up takes quadratic time.
  return lang?.slice(0, 99) ?? (host && languageOf(host));
}

/** Whether one node comes before another in their document. */
export const precedes = (a: Node, b: Node): boolean =>
  !!(a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING);
