import { Part } from '../../core/part.js';
import type { PropsOf, Schema } from '../../core/property.js';
import type { Binding } from '../binding/binding.js';
import { Content } from './content.js';
import { beginCopies, dropClonedCopies } from './copies.js';
import { admitExpansion, weighers } from './expansion-limit.js';
import { itemsIn, lengthOfRange } from './items.js';
import { Stamp } from './stamp.js';

const properties = {
  /** A list, split on commas or, with none, on spaces. As a property, any array. */
  items: { type: 'value' },
  /** Or how many numbers. */
  count: { type: 'number', min: 0, whole: true },
  /** The first number. */
  from: { type: 'number', default: 1 },
  /** The last number, in place of a count. */
  to: { type: 'number' },
  /** From one number to the next. */
  step: { type: 'number', default: 1 },
  /** What the template calls each item. `{index}` counts them from 0. */
  as: { type: 'string', default: 'item' },
  /** A file with the markup, in place of a template. */
  src: { type: 'string' },
} as const satisfies Schema;

export class Repeat extends Part<PropsOf<typeof properties>> {
  static override readonly meta = { properties };

  /** False while a mistake or a file keeps it from making its copies. */
  expanded = false;
  #content!: Content;
  #stamped: { item: unknown; stamp: Stamp }[] = [];
  #made: unknown[] = [];

  override validate(): string | undefined {
    const { items, count, to, step } = this.props;
    const given = [items, count, to].filter((value) => value !== undefined && value !== null);
    if (given.length > 1) return 'give it only one of items, count and to.';
    if (!step) return 'step: it must not be 0.';
    return !items || typeof items === 'string' || Array.isArray(items)
      ? undefined
      : 'items: give it text or an array.';
  }

  override init(): void {
    const element = this.#element;
    dropClonedCopies(element);
    this.#content = new Content(
      this,
      element,
      () => this.#fill(),
      (other) => other === element,
    );
    this.#content.refresh();
    weighers.add(this.#reweigh);
  }

  override changed(): void {
    this.#content.refresh();
    this.#fill();
  }

  override dispose(): void {
    weighers.delete(this.#reweigh);
    this.#content.drop();
    this.#keep([]);
  }

  /** @internal */
  override faultsChanged(): void {
    if (this.live && this.#content) this.#fill();
  }

  get #element(): HTMLElement {
    return (this.host as Binding).element;
  }

  /** @internal As long as the list, but with nothing made yet. */
  get list(): { length: number; at(index: number): unknown } {
    const { items, count, from, to, step } = this.props;
    const listed = itemsIn(items);
    if (listed) return listed;
    const length = count ?? (to === undefined ? 0 : lengthOfRange(from, to, step));
    return { length, at: (index) => Number((from + index * step).toPrecision(14)) };
  }

  readonly #reweigh = () => void this.#admit(this.list.length);

  #admit(count: number): number | undefined {
    const { markup, origin } = this.#content;
    return markup && admitExpansion(this, this.#element, markup, { count, origin });
  }

  #fill(): void {
    const { markup, origin } = this.#content;
    const { as } = this.props;
    const element = this.#element;
    const list = this.list;
    if (markup !== this.#made[0] || as !== this.#made[1]) this.#keep([]);
    this.#made = [markup, as];
    const copies = this.#admit(list.length);
    this.expanded = copies !== undefined && !this.fault;
    if (!markup || !copies || !this.expanded) return this.#keep([]);
    beginCopies(element);

    // A copy stays with its item, so that a press on one pump never ends on another.
    const spare = new Map<unknown, Stamp[]>();
    for (const { item, stamp } of this.#stamped.toReversed()) {
      if (!spare.get(item)?.push(stamp)) spare.set(item, [stamp]);
    }
    const outer = Stamp.around(element);
    const stamped = Array.from({ length: list.length }, (_, index) => {
      const item = list.at(index);
      const values = new Map<string, unknown>([
        ['index', index],
        [as, item],
      ]);
      const kept = spare.get(item)?.pop();
      kept?.update(values);
      return {
        item,
        stamp: kept ?? new Stamp(markup, { part: this, values, outer, copies, origin }),
      };
    });
    this.#keep(stamped);
  }

  /** Makes these its copies, moving as few nodes as it can, since a move takes away focus. */
  #keep(stamped: { item: unknown; stamp: Stamp }[]): void {
    const staying = new Set(stamped.map(({ stamp }) => stamp));
    for (const { stamp } of this.#stamped) if (!staying.has(stamp)) stamp.remove();
    this.#stamped = stamped;
    const element = this.#element;
    const nodes = stamped.flatMap(({ stamp }) => stamp.nodes);
    const ours = new Set<Node>(nodes);
    let next = [...element.childNodes].find((child) => ours.has(child)) ?? null;
    for (const node of nodes) {
      if (node === next) next = node.nextSibling;
      else element.insertBefore(node, next);
    }
  }
}
