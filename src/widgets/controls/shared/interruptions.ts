/**
 * Calls back when a gesture can no longer be counted on to end by itself: the window loses focus, the
 * tab is hidden or closed, the view goes, or CSS hides the element. Returns a function that stops.
 */
export function watchInterruptions(
  element: HTMLElement,
  interrupt: (byBlur: boolean) => void,
): () => void {
  const ending = new AbortController();
  const { signal } = ending;
  const { ownerDocument } = element;
  const view = ownerDocument.defaultView;
  view?.addEventListener('blur', () => interrupt(true), { signal });
  view?.addEventListener('pagehide', () => interrupt(false), { signal });
  ownerDocument.addEventListener('visibilitychange', () => interrupt(true), { signal });
  element.addEventListener('cgi-deactivate', () => interrupt(false), { signal });
  const sizes = new ResizeObserver(() => element.checkVisibility() || interrupt(false));
  sizes.observe(element);
  return () => {
    ending.abort();
    sizes.disconnect();
  };
}
