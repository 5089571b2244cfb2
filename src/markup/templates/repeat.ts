import { CoreObject } from '../../core/core-object.js';
import type { PropsOf, Schema } from '../../core/property.js';
import type { Binding } from '../binding/binding.js';
import { Content } from './content.js';
import {
  admitExpansion,
  markInstancesStart,
  removeClonedInstances,
  TemplateInstance,
} from './template-instance.js';
import { definitionListeners } from './definitions.js';
import { itemsIn, lengthOfRange, valuesOfItem } from './expansion.js';

const properties = {
  /** A list, split on commas or, with none, on spaces. As a property, any array. */
  items: { type: 'value' },
  /** The number of copies, in place of items. */
  count: { type: 'number', min: 0, whole: true },
  /** The first number. */
  from: { type: 'number', default: 1 },
  /** The last number, in place of a count. */
  to: { type: 'number' },
  /** The difference between one number and the next. */
  step: { type: 'number', default: 1 },
  /** What the template calls each item. `{index}` counts them from 0. */
  as: { type: 'string', default: 'item' },
  /** A file with the markup, in place of a template. */
  src: { type: 'string' },
} as const satisfies Schema;

export class Repeat extends CoreObject<PropsOf<typeof properties>> {
  static override readonly meta = { properties };

  /** False while a mistake, or a file that is still loading, prevents its instances. */
  expanded = false;
  #content!: Content;
  #rendered: { item: unknown; instance: TemplateInstance }[] = [];
  #renderedFrom: unknown[] = [];

  override validate(): string | undefined {
    const { items, count, to, step } = this.props;
    const given = [items, count, to].filter((value) => value !== undefined && value !== null);
    if (given.length > 1) return 'give only one of items, count and to.';
    if (!step) return 'step: the step must not be 0.';
    return !items || typeof items === 'string' || Array.isArray(items)
      ? undefined
      : 'items: give it text or an array.';
  }

  override init(): void {
    const element = this.#element;
    removeClonedInstances(element);
    this.#content = new Content(
      this,
      element,
      () => this.#fill(),
      (other) => other === element,
    );
    this.#content.refresh();
    definitionListeners.add(this.#checkLimits);
  }

  override changed(): void {
    this.#content.refresh();
    this.#fill();
  }

  override dispose(): void {
    definitionListeners.delete(this.#checkLimits);
    this.#content.drop();
    this.#setInstances([]);
  }

  /** @internal */
  override faultsChanged(): void {
    if (this.live && this.#content) this.#fill();
  }

  get #element(): HTMLElement {
    return (this.host as Binding).element;
  }

  /** @internal The items. Each is computed when it is read, since the list may be too long to make. */
  get list(): { length: number; at(index: number): unknown } {
    const { items, count, from, to, step } = this.props;
    const listed = itemsIn(items);
    if (listed) return listed;
    const length = count ?? (to === undefined ? 0 : lengthOfRange(from, to, step));
    return { length, at: (index) => Number((from + index * step).toPrecision(14)) };
  }

  readonly #checkLimits = () => void this.#admit(this.list.length);

  #admit(count: number): number | undefined {
    const { markup, origin } = this.#content;
    return markup && admitExpansion(this, this.#element, markup, { count, origin });
  }

  #fill(): void {
    const { markup, origin } = this.#content;
    const { as } = this.props;
    const element = this.#element;
    const list = this.list;
    if (markup !== this.#renderedFrom[0] || as !== this.#renderedFrom[1]) this.#setInstances([]);
    this.#renderedFrom = [markup, as];
    const copies = this.#admit(list.length);
    this.expanded = copies !== undefined && !this.fault;
    if (!markup || !copies || !this.expanded) return this.#setInstances([]);
    markInstancesStart(element);

    // An instance stays with its item, so that a press on one pump never ends on another.
    const spare = new Map<unknown, TemplateInstance[]>();
    for (const { item, instance } of this.#rendered.toReversed()) {
      if (!spare.has(item)) spare.set(item, []);
      spare.get(item)!.push(instance);
    }
    const outer = TemplateInstance.around(element);
    const rendered = Array.from({ length: list.length }, (_, index) => {
      const item = list.at(index);
      const values = valuesOfItem(item, index, as);
      const kept = spare.get(item)?.pop();
      kept?.update(values);
      return {
        item,
        instance:
          kept ?? new TemplateInstance(markup, { object: this, values, outer, copies, origin }),
      };
    });
    this.#setInstances(rendered);
  }

  /** Replaces the instances. It moves as few nodes as possible, since a moved element loses focus. */
  #setInstances(rendered: { item: unknown; instance: TemplateInstance }[]): void {
    const staying = new Set(rendered.map(({ instance }) => instance));
    for (const { instance } of this.#rendered) if (!staying.has(instance)) instance.remove();
    this.#rendered = rendered;
    const element = this.#element;
    const nodes = rendered.flatMap(({ instance }) => instance.nodes);
    const ours = new Set<Node>(nodes);
    let next = [...element.childNodes].find((child) => ours.has(child)) ?? null;
    for (const node of nodes) {
      if (node === next) next = node.nextSibling;
      else element.insertBefore(node, next);
    }
  }
}
