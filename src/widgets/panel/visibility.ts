/** Whether the operator can see the middle of an element: it is in the window, and nothing covers or clips it. */
export function isVisible(element: Element): boolean {
  const { left, top, width, height } = element.getBoundingClientRect();
  if (!element.isConnected || !width || !height) return false;
  const root = element.getRootNode() as Document | ShadowRoot;
  return element.contains(root.elementFromPoint(left + width / 2, top + height / 2));
}

/** Whether some of an element's text is cut off. */
export const isClipped = (element: Element): boolean =>
  element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 2;
