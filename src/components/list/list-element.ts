import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { readingOf, type Value } from '../../core/reading.js';
import type { StatusMessage } from '../../kit/commands/command-status.js';
import { ControlElement } from '../../kit/control/control-element.js';
import { choiceAfterKey, takeActivationKey } from '../../kit/control/keys.js';
import { unmarkedValueMessage } from '../../kit/control/options.js';
import { RowTemplates } from '../../kit/control/row-templates.js';
import { keyedList } from '../../kit/panel/keyed-list.js';
import { PrintController } from '../../kit/panel/print-controller.js';
import { RowWindow } from '../../kit/panel/row-window.js';
import { itemsIn } from '../../markup/templates/expansion.js';
import { listStyles } from './styles.js';

/**
 * Picks one of many items. Only the rows in view are rendered. A `<template>` child, with the placeholders
 * `{item}` and `{index}`, gives the content of each row.
 *
 * @tag cgi-list
 * @fires {CustomEvent<{ direction: 'up' | 'down', value: number }>} cgi-scroll - The list has scrolled. The value is the first row in view.
 * @csspart label - The label.
 * @csspart list - The scrolling box.
 * @csspart option - One row.
 * @csspart status - The status line.
 */
export class ListElement extends ControlElement.with({
  properties: {
    items: {
      type: 'value',
      description: 'The items, separated by commas or else by spaces. As a property, any array.',
    },
    valueField: {
      type: 'string',
      default: 'value',
      description: 'For items that are objects: the field that is the value.',
    },
    labelField: {
      type: 'string',
      default: 'label',
      description: 'For items that are objects: the field that is shown if there is no template.',
    },
    rowHeight: { type: 'length', default: 44, min: 8, description: 'The height of every row.' },
  },
}) {
  static override styles = listStyles;

  readonly #rowWindow = new RowWindow(() => this.requestUpdate(), this.props.rowHeight);
  readonly #print = new PrintController(this, { grows: true });
  #templates: RowTemplates | undefined;
  #items: readonly unknown[] = [];
  /** The inputs from which `#items` was read, so that the items are not read again for each reading. */
  #itemInputs: unknown[] = [];
  /** The index of each value, by the value's text. */
  #indexOfValue = new Map<string, number>();
  /** The row that the operator has moved the keyboard to. */
  #keyboardIndex: number | undefined;
  /** The rows that get a copy of the template. */
  #templateIndices: number[] = [];
  /** True once the list has scrolled to its value, or the operator has scrolled or chosen. */
  #hasScrolled = false;
  #lastScrollTop = 0;

  constructor() {
    super();
    // The parser may add the template after the list has rendered.
    new MutationObserver((records) => {
      const added = records.flatMap(({ addedNodes }) => [...addedNodes]);
      if (added.some((node) => node instanceof HTMLTemplateElement)) this.requestUpdate();
    }).observe(this, { childList: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#rowWindow.dispose();
  }

  protected override formatValue(value: Value): string {
    const index = this.#indexOfValue.get(`${value}`);
    return index === undefined ? `${value}` : this.#labelAt(index);
  }

  protected override offers(value: Value): boolean {
    return this.#indexOfValue.has(`${value}`);
  }

  protected override statusMessages(standard: StatusMessage[]): StatusMessage[] {
    const { confirmed } = this;
    const { value } = confirmed;
    if (value === null || value === '' || this.#confirmedIndex !== undefined) return standard;
    return [...standard, unmarkedValueMessage(confirmed, this.formatValue(value), this.language)];
  }

  protected override configure(): void {
    const { items, valueField, rowHeight } = this.props;
    this.#rowWindow.rowHeight = rowHeight;
    const list = itemsIn(items);
    const inputs = [items, valueField, list?.length];
    if (inputs.every((input, i) => input === this.#itemInputs[i])) return;
    this.#itemInputs = inputs;
    const keyboardValue = this.#valueAt(this.#keyboardIndex ?? -1);
    this.#items = [...(list ?? [])];
    const values = this.#items.map((_, index) => this.#valueAt(index));
    // Reversed, so that the first of equal values counts.
    this.#indexOfValue = new Map(values.map((value, i) => [`${value}`, i] as const).reverse());
    this.#keyboardIndex = this.#indexOfValue.get(`${keyboardValue}`);
    const missingIndex = values.indexOf(null);
    if (items && !list) this.setMistake('items: the value must be text or an array.');
    else if (missingIndex < 0) this.setMistake(undefined);
    else
      this.setMistake(
        `item ${missingIndex} has no field "${valueField}". Set value-field to a field that every item has.`,
      );
  }

  protected override render(): TemplateResult {
    const { length } = this.#items;
    const activeIndex = this.#activeIndex;
    const printsAll = this.#print.isPrinting && !this.node.parent;
    const inView = this.#rowWindow.indices(length, activeIndex);
    const indices = printsAll ? [...this.#items.keys()] : inView;
    this.#templates ??= new RowTemplates(this.node, this);
    // A list that is too long for its template is printed with its labels.
    const canCopy = !printsAll || this.#templates.canCopy(length);
    const hasTemplate = !!this.#templates.template && canCopy;
    this.#templateIndices = canCopy ? indices : inView;
    const rows = keyedList(
      indices,
      (index) => `${index} ${this.#valueAt(index)}`,
      (index) => this.#renderRow(index, hasTemplate),
    );
    return html`${this.renderLabel()}
      <div
        class="body ${printsAll ? 'whole' : ''}"
        part="list"
        role="listbox"
        tabindex="0"
        aria-activedescendant=${length ? `row-${activeIndex}` : nothing}
        @scroll=${this.#onScroll}
        @keydown=${this.#onKeyDown}
      >
        <div
          class="rows"
          role="presentation"
          .style=${`height: ${length * this.props.rowHeight}px`}
        >
          ${rows}
        </div>
      </div>`;
  }

  protected override updated(): void {
    const confirmedIndex = this.#confirmedIndex;
    this.#rowWindow.observe(this.renderRoot.querySelector('.body')!);
    this.#templates!.show(this.#items, this.#templateIndices);
    // Scroll only once. Later, the rows would move while the operator is using them.
    if (!this.#hasScrolled && confirmedIndex !== undefined && this.#rowWindow.measured) {
      this.#hasScrolled = true;
      this.#rowWindow.reveal(confirmedIndex);
    }
  }

  #renderRow(index: number, hasTemplate: boolean): TemplateResult {
    const { requested } = this;
    const { rowHeight } = this.props;
    const classes = {
      option: true,
      confirmed: index === this.#confirmedIndex,
      requested: requested !== undefined && index === this.#indexOfValue.get(`${requested}`),
      active: index === this.#activeIndex,
    };
    const content = hasTemplate
      ? html`<slot name="row-${index}"></slot>`
      : html`<span class="truncate">${this.#labelAt(index)}</span>`;
    return html`<div
      id="row-${index}"
      class=${classMap(classes)}
      part="option"
      role="option"
      aria-selected=${classes.confirmed}
      aria-posinset=${index + 1}
      aria-setsize=${this.#items.length}
      .style=${`top: ${index * rowHeight}px; height: ${rowHeight}px`}
      @click=${(event: Event) => isOnInnerControl(event) || this.#choose(index)}
    >
      ${content}
    </div>`;
  }

  get #confirmedIndex(): number | undefined {
    const { value, quality } = this.confirmed;
    return value === null || quality === 'stale' ? undefined : this.#indexOfValue.get(`${value}`);
  }

  /** The row that the keyboard is on. */
  get #activeIndex(): number {
    return this.#keyboardIndex ?? this.#confirmedIndex ?? 0;
  }

  #valueAt(index: number): Value | null {
    return fieldOf(this.#items[index], this.props.valueField);
  }

  #labelAt(index: number): string {
    return `${fieldOf(this.#items[index], this.props.labelField) ?? this.#valueAt(index)}`;
  }

  #choose(index: number): void {
    const value = this.#valueAt(index);
    if (value === null || !this.gestures.begin('choice')) return;
    this.#keyboardIndex = index;
    this.#hasScrolled = true;
    if (!this.isUnbound || index !== this.#confirmedIndex) this.commit(value);
    this.gestures.end('choice');
  }

  #onScroll({ target }: Event): void {
    const { scrollTop } = target as Element;
    if (scrollTop === this.#lastScrollTop) return;
    const direction = scrollTop > this.#lastScrollTop ? 'down' : 'up';
    this.#lastScrollTop = scrollTop;
    this.#hasScrolled = true;
    this.#rowWindow.measure();
    this.emit('scroll', { direction, value: this.#rowWindow.inView[0] });
  }

  /** With a tag, arrows only move the highlight, and Enter or Space sends the command. */
  #onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget) return;
    if (takeActivationKey(event)) return this.#choose(this.#activeIndex);
    const labels = { length: this.#items.length, at: (index: number) => this.#labelAt(index) };
    const index = choiceAfterKey(event, this.#activeIndex, labels, {
      page: this.#rowWindow.pageSize,
    });
    if (index === undefined) return;
    event.preventDefault();
    this.#keyboardIndex = index;
    this.#rowWindow.reveal(index);
    if (this.isUnbound) this.#choose(index);
    this.requestUpdate();
  }
}

/** A field of an item that is an object, or else the item itself. */
function fieldOf(item: unknown, name: string): Value | null {
  const isObject = !!item && typeof item === 'object';
  return readingOf(isObject ? (item as Record<string, unknown>)[name] : item).value;
}

/** A control, link or label in a row handles its own click. */
function isOnInnerControl(event: Event): boolean {
  const path = event.composedPath();
  const inRow = path.slice(0, path.indexOf(event.currentTarget!));
  return inRow.some(
    (target) =>
      target instanceof Element && ('validity' in target || target.matches('a[href], label')),
  );
}
