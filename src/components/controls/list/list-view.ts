import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { type Reading, readingOf, type Value } from '../../../core/reading.js';
import { itemsIn } from '../../../markup/templates/expansion.js';
import { keyedList } from '../../../kit/panel/keyed-list.js';
import { RowWindow } from '../../../kit/panel/row-window.js';
import type { ControlBinding } from '../../../kit/control/control-element.js';
import type { List } from '../../../kit/control/control.js';
import { ControlView } from '../../../kit/control/control-view.js';
import { choiceAfter, chooses } from '../../../kit/control/keys.js';
import { remarkOnState } from '../../../kit/control/remarks.js';
import { ItemCopies } from './item-copies.js';

const STYLES = `
:host { width: 260px; height: 280px }
.body { flex: 1; min-height: 0; overflow: hidden auto; overflow-anchor: none; border: 1px solid var(--_line); border-radius: 6px; background: var(--_surface) }
.rows { position: relative }
.option { position: absolute; inset-inline: 0; min-height: 0; border-radius: 0; contain: strict }
::slotted(*) { display: contents }`;

export class ListView extends ControlView<List> {
  protected readonly styles = STYLES;
  readonly #window = new RowWindow(() => this.update(), this.node.props.rowHeight);
  readonly #copies = new ItemCopies(this.node, this.element);
  #madeFrom: unknown[] = [];
  #items: readonly unknown[] = [];
  /** Where each value is, by its text. */
  #places = new Map<string, number>();
  /** The row that the keyboard is on. */
  #active: number | undefined;
  #drawn: number[] = [];
  /** True once it has been scrolled to its value, or the operator has had a hand in it. */
  #revealed = false;
  #scrollTop = 0;

  constructor(binding: ControlBinding<List>) {
    super(binding);
    // A parser may add the template after the list has started.
    new MutationObserver((records) => {
      const added = records.flatMap(({ addedNodes }) => [...addedNodes]);
      if (added.some((node) => node instanceof HTMLTemplateElement)) this.update();
    }).observe(this.element, { childList: true });
  }

  protected convert(reading: Reading): Reading {
    return reading;
  }

  protected words(value: Value): string {
    const index = this.#places.get(`${value}`);
    return index === undefined ? `${value}` : this.#labelOf(this.#items[index]);
  }

  protected override get remarks() {
    const { reading } = this;
    if (reading.value === null || reading.value === '' || this.#confirmed !== undefined)
      return super.remarks;
    return [...super.remarks, remarkOnState(reading, this.words(reading.value), this.say)];
  }

  protected override configure(): void {
    const { items, valueField, rowHeight } = this.node.props;
    this.#window.rowHeight = rowHeight;
    if (!this.node.live) this.#window.dispose();
    const list = itemsIn(items) ?? [];
    const sources = [items, valueField, list.length];
    if (sources.every((source, i) => source === this.#madeFrom[i])) return;
    this.#madeFrom = sources;
    const marked = this.#valueOf(this.#items[this.#active ?? -1]);
    this.#items = [...list];
    this.#places = new Map(
      this.#items.map((item, index) => [`${this.#valueOf(item)}`, index] as const).reverse(),
    );
    this.#active = this.#places.get(`${marked}`);
    const valueless = this.#items.findIndex((item) => this.#valueOf(item) === null);
    const message =
      items && !itemsIn(items)
        ? 'items: give it text or an array.'
        : valueless >= 0 &&
          `item ${valueless} has no field "${valueField}". Name one that it has with value-field.`;
    this.node.flag('(items)', message ? { code: 'bad-value', message } : undefined);
  }

  protected template(): TemplateResult {
    const { rowHeight } = this.node.props;
    const { length } = this.#items;
    this.#drawn = this.#window.indices(length, this.#current);
    const templated = !!this.#copies.template;
    return html`${this.label}
      <div
        class="body"
        part="list"
        role="listbox"
        tabindex="0"
        aria-label=${this.name}
        aria-describedby="status"
        aria-disabled=${!!this.block}
        aria-activedescendant=${length ? `row-${this.#current}` : nothing}
        @scroll=${this.#onScroll}
        @keydown=${this.#onKey}
      >
        <div class="rows" role="presentation" .style=${`height: ${length * rowHeight}px`}>
          ${keyedList(
            this.#drawn,
            (index) => `${index} ${this.#valueOf(this.#items[index])}`,
            (index) => this.#row(index, templated),
          )}
        </div>
      </div>`;
  }

  protected override rendered(): void {
    this.#window.follow(this.find('.body')!);
    this.#copies.show(this.#items, this.#drawn);
    // Only at first: later it would scroll away from under the operator.
    if (!this.#revealed && this.#confirmed !== undefined && this.#window.measured) {
      this.#revealed = true;
      this.#window.reveal(this.#confirmed);
    }
  }

  get #confirmed(): number | undefined {
    const { value, quality } = this.reading;
    return value === null || quality === 'stale' ? undefined : this.#places.get(`${value}`);
  }

  get #current(): number {
    return this.#active ?? this.#confirmed ?? 0;
  }

  #valueOf(item: unknown): Value | null {
    return readingOf(fieldOf(item, this.node.props.valueField)).value;
  }

  #labelOf(item: unknown): string {
    return `${readingOf(fieldOf(item, this.node.props.labelField)).value ?? this.#valueOf(item)}`;
  }

  #row(index: number, templated: boolean): TemplateResult {
    const { rowHeight } = this.node.props;
    const confirmed = index === this.#confirmed;
    const requested =
      this.requested !== undefined && index === this.#places.get(`${this.requested}`);
    return html`<div
      id="row-${index}"
      class=${classMap({ option: true, confirmed, requested, active: index === this.#current })}
      part="option"
      role="option"
      aria-selected=${confirmed}
      aria-posinset=${index + 1}
      aria-setsize=${this.#items.length}
      .style=${`top: ${index * rowHeight}px; height: ${rowHeight}px`}
      @click=${(event: Event) => isOnControl(event) || this.#choose(index)}
    >
      ${templated ? html`<slot name="row-${index}"></slot>` : html`<span class="truncate">${this.#labelOf(this.#items[index])}</span>`}
    </div>`;
  }

  #choose(index: number): void {
    const value = this.#valueOf(this.#items[index]);
    if (value === null || !this.gestures.begin('choice')) return;
    this.#active = index;
    this.#revealed = true;
    if (!this.alone || index !== this.#confirmed) this.commit(value);
    this.gestures.end('choice');
  }

  readonly #onScroll = ({ target }: Event): void => {
    const { scrollTop } = target as Element;
    const direction = scrollTop > this.#scrollTop ? 'down' : 'up';
    if (scrollTop === this.#scrollTop) return;
    this.#scrollTop = scrollTop;
    this.#revealed = true;
    this.#window.measure();
    this.emit('scroll', { direction, value: this.#window.inView[0] });
  };

  /** With a tag, arrows only move the mark, and Enter or Space commands. */
  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.target !== event.currentTarget) return;
    if (chooses(event)) return this.#choose(this.#current);
    const labels = {
      length: this.#items.length,
      at: (index: number) => this.#labelOf(this.#items[index]),
    };
    const index = choiceAfter(event, this.#current, labels, { page: this.#window.pageSize });
    if (index === undefined) return;
    event.preventDefault();
    this.#active = index;
    this.#window.reveal(index);
    if (this.alone) this.#choose(index);
    this.update();
  };
}

const fieldOf = (item: unknown, name: string): unknown =>
  item && typeof item === 'object' ? (item as Record<string, unknown>)[name] : item;

/** A control in a row has its own click. */
function isOnControl(event: Event): boolean {
  const path = event.composedPath();
  const inRow = path.slice(0, path.indexOf(event.currentTarget!));
  return inRow.some(
    (target) =>
      target instanceof Element && ('validity' in target || target.matches('a[href], label')),
  );
}
