const MARK = 'copies';
const ours = new WeakMap<Element, Comment>();

/** Marks where an element's own children end, and the copies of its template begin. */
export function beginCopies(element: Element): void {
  if (ours.get(element)?.parentNode !== element)
    ours.set(element, element.appendChild(new Comment(MARK)));
}

/** A clone of the page holds the copies that were made for the original, and will make its own. */
export function dropClonedCopies(element: Element): void {
  if (ours.has(element)) return;
  const nodes = [...element.childNodes];
  const start = nodes.findIndex((node) => node instanceof Comment && node.data === MARK);
  if (start >= 0) for (const node of nodes.slice(start)) node.remove();
}
