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

/** Renders a list as Lit's `repeat` does, but leaves no comment node behind for a removed item, as Lit 3.3.1 to 3.3.3 do. */
export const keyedList = <T>(
  items: Iterable<T>,
  keyOf: (item: T) => unknown,
  template: (item: T, index: number) => unknown,
): unknown => withoutStrayComments(repeat(items, keyOf, template));
