import { type ChildPart, noChange } from 'lit';
import {
  getCommittedValue,
  insertPart,
  removePart,
  setChildPartValue,
  setCommittedValue,
} from 'lit/directive-helpers.js';
import { Directive, directive } from 'lit/directive.js';

type Entry = readonly [key: unknown, content: unknown];

class KeyedList extends Directive {
  #keys: unknown[] = [];

  render(entries: readonly Entry[]): unknown {
    return entries.map(([, content]) => content);
  }

  override update(container: ChildPart, [entries]: [readonly Entry[]]): unknown {
    const committed = getCommittedValue(container);
    const keys = entries.map(([key]) => key);
    if (!Array.isArray(committed)) {
      this.#keys = keys;
      return this.render(entries);
    }
    const staying = this.#removeOthers(committed as ChildPart[], new Set(keys));
    const parts = entries.map(([key, content]) => {
      const [next] = staying.values();
      const existing = staying.get(key);
      staying.delete(key);
      const part = existing && existing === next ? existing : insertPart(container, next, existing);
      return setChildPartValue(part, content);
    });
    this.#keys = keys;
    setCommittedValue(container, parts);
    return noChange;
  }

  /** Removes the parts whose keys are gone. Returns the other parts by key, in their order. */
  #removeOthers(parts: readonly ChildPart[], keys: Set<unknown>): Map<unknown, ChildPart> {
    const staying = new Map<unknown, ChildPart>();
    for (const [index, part] of parts.entries()) {
      const key = this.#keys[index];
      if (keys.has(key) && !staying.has(key)) {
        staying.set(key, part);
      } else {
        removePart(part);
        (part.endNode as ChildNode).remove();
      }
    }
    return staying;
  }
}

const renderEntries = directive(KeyedList);

/**
 * Works like Lit's `repeat`, but moves no element unless the order changes, since a moved element loses the focus.
 * In Lit 3.3.1 to 3.3.3, `repeat` also leaks a comment node for each removed item.
 */
export const keyedList = <T>(
  items: Iterable<T>,
  keyOf: (item: T) => unknown,
  template: (item: T, index: number) => unknown,
): unknown =>
  renderEntries(Array.from(items, (item, index): Entry => [keyOf(item), template(item, index)]));
