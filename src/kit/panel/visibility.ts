import { hostOf } from '../../markup/binding/composed-tree.js';

/** Whether the operator can see the middle of an element: it is in the window, and nothing covers or clips it. */
export function isVisible(element: Element): boolean {
  const { left, top, width, height } = element.getBoundingClientRect();
  if (!element.isConnected || !width || !height) return false;
  const [x, y] = [left + width / 2, top + height / 2];
  // In Firefox, `elementFromPoint` of a shadow root ignores elements outside that root, so each root is tested.
  for (let inner: Element | undefined = element; inner; inner = hostOf(inner.getRootNode())) {
    const root = inner.getRootNode() as Document | ShadowRoot;
    if (!inner.contains(root.elementFromPoint(x, y))) return false;
  }
  return true;
}

/** Whether some of an element's text is cut off. */
export const isClipped = (element: Element): boolean =>
  element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 2;
