import type { Cancel } from '../../core/clock.js';

/** Rounding can keep the intersection ratio of an element that has not moved just under 1. */
const WHOLE = 0.9999;

/**
 * Calls back when an element moves by more than a pixel within its offset parent, which must not clip it.
 * No observer reports moves, so an intersection observer is given a root area that just holds the element.
 */
export function watchPosition(element: HTMLElement, root: HTMLElement, onMove: () => void): Cancel {
  const left = root.clientLeft + element.offsetLeft;
  const top = root.clientTop + element.offsetTop;
  const right = root.offsetWidth - left - element.offsetWidth;
  const bottom = root.offsetHeight - top - element.offsetHeight;
  const rootMargin = [top, right, bottom, left].map((inset) => `${1 - inset}px`).join(' ');
  const observer = new IntersectionObserver(
    (entries) => {
      if (entries.at(-1)!.intersectionRatio < WHOLE) onMove();
    },
    { root, rootMargin, threshold: WHOLE },
  );
  observer.observe(element);
  return () => observer.disconnect();
}
