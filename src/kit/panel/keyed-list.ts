import type { ChildPart } from 'lit';
import { getCommittedValue } from 'lit/directive-helpers.js';
import { Directive, directive } from 'lit/directive.js';
import { repeat } from 'lit/directives/repeat.js';

/** Removes the comments that lie between the items of a list. */
const withoutStrayComments = directive(
  class extends Directive {
    render(list: unknown): unknown {
      return list;
    }

    override update(part: ChildPart, [list]: [unknown]): unknown {
      const items = getCommittedValue(part);
      if (!Array.isArray(items)) return list;
      let previousEnd = part.startNode!;
      for (const item of items as ChildPart[]) {
        removeBetween(previousEnd, item.startNode);
        previousEnd = item.endNode!;
      }
      removeBetween(previousEnd, part.endNode);
      return list;
    }
  },
);

function removeBetween(start: Node, end: Node | null): void {
  while (start.nextSibling && start.nextSibling !== end) start.nextSibling.remove();
}

/** Works like Lit's `repeat`, which in Lit 3.3.1 to 3.3.3 leaks a comment node for each removed item. */
export const keyedList = <T>(
  items: Iterable<T>,
  keyOf: (item: T) => unknown,
  template: (item: T, index: number) => unknown,
): unknown => withoutStrayComments(repeat(items, keyOf, template));
