import { DEFAULT_DISPLAY, displays } from '../../input/send-input.js';
import type { Binding } from '../binding/binding.js';
import { composedParent } from '../binding/composed-tree.js';

/** The nearest `display-id` around an element, or else the one in the page's address. */
export function displayIdOf(element: Element | null | undefined): string {
  for (; element; element = composedParent(element)) {
    const { displayId } = element as { displayId?: string };
    const id = displayId ?? element.getAttribute('display-id')?.trim();
    if (id) return id;
  }
  const search = new URLSearchParams(globalThis.location?.search);
  return search.get('display-id')?.trim() || DEFAULT_DISPLAY;
}

displays.idOf = (node) => displayIdOf((node.nearestHost as Binding | undefined)?.element);
