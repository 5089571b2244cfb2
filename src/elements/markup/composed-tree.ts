/** The element above in the tree as it is rendered, through slots and out of shadow roots. */
export function composedParent(element: Element): Element | undefined {
  const parent = element.assignedSlot ?? element.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? parent : undefined;
}

/** The elements below in the tree as it is rendered, then any that no slot shows. */
export function composedChildren(element: Element): Element[] {
  if (element instanceof HTMLSlotElement && element.assignedNodes().length) {
    return element.assignedElements();
  }
  const children = childrenOf(element);
  if (!element.shadowRoot) return children;
  return [...childrenOf(element.shadowRoot), ...children.filter((child) => !child.assignedSlot)];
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
  const root = element.getRootNode();
  const lang = element.closest('[lang]')?.getAttribute('lang');
  return lang ?? (root instanceof ShadowRoot ? languageOf(root.host) : undefined);
}
