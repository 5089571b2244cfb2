import { runAsAutomatic } from '../../core/operator-input.js';
import { popups } from '../../nodes/view-registry.js';
import type { View } from '../../nodes/view.js';
import { closeOnEscape } from '../input/key-input.js';
import { openerOf, sceneNodeOf } from './popup-placement.js';

/** Closes an open pop-up on Escape, until the signal aborts. */
export function listenForEscape(view: View, element: HTMLElement, signal: AbortSignal): void {
  element.addEventListener('keydown', (event) => closeOnEscape(view, event), { signal });
  // After a click on a canvas, or when the focused element is removed, no element of the pop-up has the focus.
  const onPageKey = (event: KeyboardEvent) => {
    if (event.key !== 'Escape' || [...popups].at(-1) !== view) return;
    const opener = openerOf(view);
    const focusedForOpener = opener && (sceneNodeOf(opener)?.scene?.root.host?.element ?? opener);
    const isAtOpener = event.composedPath().includes(focusedForOpener as Element);
    if (isAtOpener || event.target === document.body) closeOnEscape(view, event);
  };
  document.addEventListener('keydown', onPageKey, { signal });
}

/** Whether the focus is in an element, or nowhere. */
export const holdsFocus = (element: HTMLElement): boolean =>
  element.matches(':focus-within') || document.activeElement === document.body;

export function focusOpener(view: View): void {
  const opener = openerOf(view);
  const target = opener?.shadowRoot?.querySelector<HTMLElement>('[part=open]') ?? opener;
  runAsAutomatic(() => target?.focus({ preventScroll: true }));
}
