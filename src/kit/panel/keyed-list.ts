import type { ChildPart } from 'lit';
import { getCommittedValue } from 'lit/directive-helpers.js';
import { Directive, directive } from 'lit/directive.js';
import { repeat } from 'lit/directives/repeat.js';

/** Removes the comments that lie between the items of a list. */
const swept = directive(
  class extends Directive {
    render(list: unknown): unknown {
      return list;
    }

    override update(part: ChildPart, [list]: [unknown]): unknown {
      const items = getCommittedValue(part);
      if (!Array.isArray(items)) return list;
      let after = part.startNode!;
      for (const item of items as ChildPart[]) {
        removeBetween(after, item.startNode);
        after = item.endNode!;
      }
      removeBetween(after, part.endNode);
      return list;
    }
  },
);

function removeBetween(start: Node, end: Node | null): void {
  while (start.nextSibling && start.nextSibling !== end) start.nextSibling.remove();
}

/** Lit's `repeat`, which in 3.3.1 to 3.3.3 leaves a comment behind for each item that it removes. */
export const keyedList = <T>(
  items: Iterable<T>,
  keyOf: (item: T) => unknown,
  template: (item: T, index: number) => unknown,
): unknown => swept(repeat(items, keyOf, template));
