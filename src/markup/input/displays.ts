import { DEFAULT_DISPLAY, displays } from '../../input/send-input.js';
import type { Binding } from '../binding/binding.js';
import { composedParent } from '../binding/composed-tree.js';

/** The nearest `display-id` around an element. The URL has no say, since an id can allow a command. */
export function displayIdOf(element: Element | null | undefined): string {
  for (; element; element = composedParent(element)) {
    const { displayId } = element as { displayId?: string };
    const id = displayId ?? element.getAttribute('display-id')?.trim();
    if (id) return id;
  }
  return DEFAULT_DISPLAY;
}

displays.idOf = (node) => displayIdOf((node.nearestHost as Binding | undefined)?.element);
