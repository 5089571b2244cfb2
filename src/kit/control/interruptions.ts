import { systemClock } from '../../core/clock.js';

/** A finger's click comes a little after it has lifted. */
const CLICK_WITHIN = 400;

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
  // Firefox has closed its sockets by the time of `pagehide`. Capturing puts this before the sources' own listener.
  for (const type of ['beforeunload', 'pagehide'])
    view?.addEventListener(type, () => interrupt(false), { signal, capture: true });
  ownerDocument.addEventListener('visibilitychange', () => interrupt(true), { signal });
  element.addEventListener('cgi-deactivate', () => interrupt(false), { signal });
  const sizes = new ResizeObserver(() => element.checkVisibility() || interrupt(false));
  sizes.observe(element);
  return () => {
    ending.abort();
    sizes.disconnect();
  };
}

/** Calls back once when a press and its click, if it has one, are over. Returns a function that does so now. */
export function afterPress(then: () => void): () => void {
  const ending = new AbortController();
  const { signal } = ending;
  const end = () => {
    if (signal.aborted) return;
    ending.abort();
    then();
  };
  for (const [type, wait] of Object.entries({
    click: 0,
    pointercancel: 0,
    pointerup: CLICK_WITHIN,
  })) {
    addEventListener(type, () => systemClock.after(wait, end), { capture: true, signal });
  }
  return end;
}
