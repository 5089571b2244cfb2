import type { SceneNode } from '../../../core/node.js';
import { fences } from '../../../markup/binding/bound.js';
import { templateIn } from '../../../markup/templates/content.js';
import { valuesOfItem } from '../../../markup/templates/expansion.js';
import { admitExpansion, TemplateInstance } from '../../../markup/templates/template-instance.js';

/** Keeps a copy of a list's template for each row in view. They are its children, so the page's CSS applies. */
export class ItemCopies {
  readonly #rows = new Map<
    number,
    { item: unknown; stamp: TemplateInstance; holder: HTMLElement }
  >();
  #markup: DocumentFragment | undefined;

  constructor(
    readonly part: SceneNode,
    readonly element: HTMLElement,
  ) {}

  get template(): DocumentFragment | undefined {
    const markup = templateIn(this.element)?.content;
    return markup?.hasChildNodes() ? markup : undefined;
  }

  show(items: readonly unknown[], indices: readonly number[]): void {
    const { template: markup, part, element } = this;
    const copies =
      markup && indices.length && admitExpansion(part, element, markup, { count: indices.length });
    for (const [index, { item, stamp, holder }] of this.#rows) {
      if (copies && markup === this.#markup && indices.includes(index) && item === items[index])
        continue;
      this.#rows.delete(index);
      stamp.remove();
      holder.remove();
    }
    this.#markup = markup;
    if (!markup || !copies) return;
    for (const index of indices.filter((each) => !this.#rows.has(each))) {
      const item = items[index];
      const values = valuesOfItem(item, index);
      const stamp = new TemplateInstance(markup, {
        part,
        values,
        copies,
        outer: TemplateInstance.around(element),
      });
      const holder = Object.assign(document.createElement('div'), { slot: `row-${index}` });
      fences.add(holder);
      holder.append(...stamp.nodes);
      this.#rows.set(index, { item, stamp, holder: element.appendChild(holder) });
    }
  }
}
