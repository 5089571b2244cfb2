import { systemClock } from '../../core/clock.js';
import type { Problem } from '../../core/problem.js';

declare global {
  interface GlobalEventHandlersEventMap {
    'cgi-error': CustomEvent<Problem>;
  }
}

/** Fires `cgi-error` and logs, with a message that starts by naming the element. */
export function reportMistake(
  element: Element,
  problem: Problem,
  cause?: unknown,
  target = element,
): void {
  const detail = { code: problem.code, message: `${describe(element)}: ${problem.message}` };
  console.error(detail.message, cause ?? element);
  target.dispatchEvent(new CustomEvent('cgi-error', { detail, bubbles: true, composed: true }));
}

/**
 * Calls back after the page has loaded. Until then, a missing element or definition may still
 * arrive.
 */
export function afterLoading(callback: () => void): void {
  if (document.readyState === 'complete') systemClock.after(0, callback);
  else addEventListener('load', callback, { once: true });
}

export function describe(element: Pick<Element, 'localName' | 'getAttribute'>): string {
  const attributes = ['id', 'type', 'name', 'label'].flatMap((name) => {
    const value = element.getAttribute(name);
    return value ? ` ${name}="${value.slice(0, 40)}"` : [];
  });
  return `<${element.localName}${attributes.join('')}>`;
}
