import type { TagStore } from '../../../data/tag-store.js';
import type { Target } from './tag-watch.js';

/** Equal for a control and for the one that its view, or a framework, makes in its place. */
const keyOf = ({ tag }: Target, element: Element): string =>
  JSON.stringify([
    tag,
    element.localName,
    (element as { label?: string }).label || element.ariaLabel || element.textContent,
  ]);

/** Keeps what a control was in doubt about when it left the page, so that the next one like it shows that. */
export class Handover<T extends { dispose(): void }> {
  readonly #left = new WeakMap<TagStore, Map<string, T>>();

  leave(target: Target, element: Element, doubt: T): void {
    this.take(target, element)?.dispose();
    const left = this.#left.get(target.store) ?? new Map<string, T>();
    this.#left.set(target.store, left.set(keyOf(target, element), doubt));
  }

  take(target: Target, element: Element): T | undefined {
    const left = this.#left.get(target.store);
    if (!left?.size) return undefined;
    const key = keyOf(target, element);
    const doubt = left.get(key);
    left.delete(key);
    return doubt;
  }
}
