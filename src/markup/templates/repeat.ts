import { CoreObject } from '../../core/core-object.js';
import type { PropsOf, Schema } from '../../core/property.js';
import type { Binding } from '../binding/binding.js';
import { Content } from './content.js';
import {
  checkExpansionLimits,
  markInstancesStart,
  removeClonedInstances,
  TemplateInstance,
} from './template-instance.js';
import { definitionListeners } from './definitions.js';
import { itemsIn, type LazyList, lengthOfRange, valuesOfItem } from './expansion.js';
import { tablePartProblem } from './table-parts.js';

const properties = {
  /**
   * A list, which is split on commas or, if it has no comma, on spaces. As a property, any array.
   */
  items: { type: 'value' },
  /** The number of copies, in place of items. */
  count: { type: 'number', min: 0, whole: true },
  /** The first number. */
  from: { type: 'number', default: 1 },
  /** The last number, in place of a count. */
  to: { type: 'number' },
  /** The difference between one number and the next. */
  step: { type: 'number', default: 1 },
  /** The name of the placeholder for each item. `{index}` counts the items from 0. */
  as: { type: 'string', default: 'item' },
  /** The element to add the copies to, such as a `<tbody>`. By default, the repeat itself. */
  into: { type: 'target' },
  /** A file with the markup, in place of a template. */
  src: { type: 'string' },
} as const satisfies Schema;

interface RenderedItem {
  readonly item: unknown;
  readonly instance: TemplateInstance;
}

export class Repeat extends CoreObject<PropsOf<typeof properties>> {
  static override readonly meta = { properties };

  /**
   * False while a mistake, or a file that is still loading, prevents the copies from being made.
   */
  expanded = false;
  #content!: Content;
  #rendered: RenderedItem[] = [];
  #renderedMarkup: DocumentFragment | undefined;
  #renderedAs: string | undefined;

  override validate(): string | undefined {
    const { items, count, to, step } = this.props;
    const lists = [items, count, to].filter((value) => value !== undefined && value !== null);
    if (lists.length > 1) return 'set only one of items, count and to.';
    if (!step) return 'step: the step must not be 0.';
    return !items || typeof items === 'string' || Array.isArray(items)
      ? undefined
      : 'items: the value must be text or an array.';
  }

  override init(): void {
    const element = this.#element;
    removeClonedInstances(element);
    this.#content = new Content(
      this,
      element,
      () => this.#render(),
      (other) => other === element,
    );
    this.#content.refresh();
    definitionListeners.add(this.#checkLimits);
  }

  override changed(): void {
    this.#content.refresh();
    this.#render();
  }

  override rebind(): void {
    this.#checkPlace();
  }

  override dispose(): void {
    definitionListeners.delete(this.#checkLimits);
    this.#content.drop();
    this.#setInstances([]);
  }

  /** @internal */
  override faultsChanged(): void {
    if (this.live && this.#content) this.#render();
  }

  get #element(): HTMLElement {
    return (this.host as Binding).element;
  }

  /** The element that gets the copies. There is none while `into` refers to nothing. */
  get #container(): HTMLElement | undefined {
    const { into } = this.props;
    return into === undefined ? this.#element : (into?.nearestHost as Binding | undefined)?.element;
  }

  #checkPlace(): void {
    const { markup } = this.#content;
    let container = this.#container;
    while (container?.localName === 'cgi-repeat') container = container.parentElement ?? undefined;
    this.setFault('(table)', markup && tablePartProblem(markup, container, !!this.props.into));
  }

  /** @internal */
  get list(): LazyList<unknown> {
    const { items, count, from, to, step } = this.props;
    const parsedItems = itemsIn(items);
    if (parsedItems) return parsedItems;
    const length = count ?? (to === undefined ? 0 : lengthOfRange(from, to, step));
    return { length, at: (index) => Number((from + index * step).toPrecision(14)) };
  }

  readonly #checkLimits = () => void this.#allowedCopies(this.list.length);

  #allowedCopies(count: number): number | undefined {
    const { markup, origin } = this.#content;
    return markup && checkExpansionLimits(this, this.#element, markup, { count, origin });
  }

  #render(): void {
    const { markup, origin } = this.#content;
    const { as } = this.props;
    const element = this.#element;
    const list = this.list;
    if (markup !== this.#renderedMarkup || as !== this.#renderedAs) this.#setInstances([]);
    this.#renderedMarkup = markup;
    this.#renderedAs = as;
    this.#checkPlace();
    const container = this.#container;
    const copies = this.#allowedCopies(list.length);
    this.expanded = copies !== undefined && !this.fault;
    if (!markup || !copies || !this.expanded || !container) return this.#setInstances([]);
    removeClonedInstances(container);
    markInstancesStart(container);

    // An instance stays with its item, so that a press on one pump never ends on another.
    const reusable = new Map<unknown, TemplateInstance[]>();
    for (const { item, instance } of this.#rendered.toReversed()) {
      if (!reusable.has(item)) reusable.set(item, []);
      reusable.get(item)!.push(instance);
    }
    const outer = TemplateInstance.around(element);
    const rendered = Array.from({ length: list.length }, (_, index) => {
      const item = list.at(index);
      const values = valuesOfItem(item, index, as);
      const reused = reusable.get(item)?.pop();
      reused?.update(values);
      const options = { object: this, values, outer, copies, origin };
      return { item, instance: reused ?? new TemplateInstance(markup, options) };
    });
    this.#setInstances(rendered);
  }

  /** Replaces the instances. It moves as few nodes as possible, since a moved element loses focus. */
  #setInstances(rendered: RenderedItem[]): void {
    const remaining = new Set(rendered.map(({ instance }) => instance));
    for (const { instance } of this.#rendered) if (!remaining.has(instance)) instance.remove();
    this.#rendered = rendered;
    const element = this.#container;
    if (!element) return;
    const nodes = rendered.flatMap(({ instance }) => instance.nodes);
    const instanceNodes = new Set<Node>(nodes);
    let next = [...element.childNodes].find((child) => instanceNodes.has(child)) ?? null;
    for (const node of nodes) {
      if (node === next) next = node.nextSibling;
      else element.insertBefore(node, next);
    }
  }
}
