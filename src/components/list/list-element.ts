import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { readingOf, type Value } from '../../core/reading.js';
import type { StatusMessage } from '../../kit/commands/command-status.js';
import { ControlElement } from '../../kit/control/control-element.js';
import { choiceAfterKey, takeActivationKey } from '../../kit/control/keys.js';
import { unmarkedValueMessage } from '../../kit/control/options.js';
import { RowTemplates } from '../../kit/control/row-templates.js';
import { keyedList } from '../../kit/panel/keyed-list.js';
import { RowWindow } from '../../kit/panel/row-window.js';
import { itemsIn } from '../../markup/templates/expansion.js';
import { listStyles } from './styles.js';

/**
 * Picks one of many items. Only the rows in view exist. A `<template>` child, with `{item}` and `{index}`
 * in it, gives their look.
 *
 * @tag cgi-list
 * @fires {CustomEvent<{ direction: 'up' | 'down', value: number }>} cgi-scroll - It has scrolled. The value is the first row in view.
 * @csspart label - Its label.
 * @csspart list - The scrolling box.
 * @csspart option - One row.
 * @csspart status - The status line.
 */
export class ListElement extends ControlElement.with({
  properties: {
    items: {
      type: 'value',
      description: 'A list, split on commas or, with none, on spaces. As a property, any array.',
    },
    valueField: {
      type: 'string',
      default: 'value',
      description: 'For items that are objects: the field that is the value.',
    },
    labelField: {
      type: 'string',
      default: 'label',
      description: 'For such items: the field that is shown where there is no template.',
    },
    rowHeight: { type: 'length', default: 44, min: 8, description: 'The height of every row.' },
  },
}) {
  static override styles = listStyles;

  readonly #window = new RowWindow(() => this.requestUpdate(), this.props.rowHeight);
  #templates: RowTemplates | undefined;
  #list: readonly unknown[] = [];
  /** What `#list` was read from, so that a new reading does not read the items again. */
  #listInputs: unknown[] = [];
  /** The index of each value, by the value's text. */
  #indexOfValue = new Map<string, number>();
  /** The row that the operator has moved the keyboard to. */
  #markedIndex: number | undefined;
  #renderedIndices: number[] = [];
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
    this.#window.dispose();
  }

  protected override format(value: Value): string {
    const index = this.#indexOfValue.get(`${value}`);
    return index === undefined ? `${value}` : this.#labelAt(index);
  }

  protected override statusMessages(standard: StatusMessage[]): StatusMessage[] {
    const { confirmed } = this;
    const { value } = confirmed;
    if (value === null || value === '' || this.#confirmedIndex !== undefined) return standard;
    return [...standard, unmarkedValueMessage(confirmed, this.format(value), this.language)];
  }

  protected override configure(): void {
    const { items, valueField, rowHeight } = this.props;
    this.#window.rowHeight = rowHeight;
    const list = itemsIn(items);
    const inputs = [items, valueField, list?.length];
    if (inputs.every((input, i) => input === this.#listInputs[i])) return;
    this.#listInputs = inputs;
    const marked = this.#valueAt(this.#markedIndex ?? -1);
    this.#list = [...(list ?? [])];
    const values = this.#list.map((_, index) => this.#valueAt(index));
    // Reversed, so that the first of equal values counts.
    this.#indexOfValue = new Map(values.map((value, i) => [`${value}`, i] as const).reverse());
    this.#markedIndex = this.#indexOfValue.get(`${marked}`);
    const missing = values.indexOf(null);
    if (items && !list) this.setMistake('items: give it text or an array.');
    else if (missing < 0) this.setMistake(undefined);
    else {
      const advice = 'Name one that it has with value-field.';
      this.setMistake(`item ${missing} has no field "${valueField}". ${advice}`);
    }
  }

  protected override render(): TemplateResult {
    const { length } = this.#list;
    const activeIndex = this.#activeIndex;
    this.#renderedIndices = this.#window.indices(length, activeIndex);
    this.#templates ??= new RowTemplates(this.node, this);
    const hasTemplate = !!this.#templates.template;
    const rows = keyedList(
      this.#renderedIndices,
      (index) => `${index} ${this.#valueAt(index)}`,
      (index) => this.#renderRow(index, hasTemplate),
    );
    return html`${this.renderLabel()}
      <div
        class="body"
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
    this.#window.follow(this.renderRoot.querySelector('.body')!);
    this.#templates!.show(this.#list, this.#renderedIndices);
    // Only once. Later, the list would scroll away from under the operator.
    if (!this.#hasScrolled && confirmedIndex !== undefined && this.#window.measured) {
      this.#hasScrolled = true;
      this.#window.reveal(confirmedIndex);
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
      aria-setsize=${this.#list.length}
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
    return this.#markedIndex ?? this.#confirmedIndex ?? 0;
  }

  #valueAt(index: number): Value | null {
    return fieldOf(this.#list[index], this.props.valueField);
  }

  #labelAt(index: number): string {
    return `${fieldOf(this.#list[index], this.props.labelField) ?? this.#valueAt(index)}`;
  }

  #choose(index: number): void {
    const value = this.#valueAt(index);
    if (value === null || !this.gestures.begin('choice')) return;
    this.#markedIndex = index;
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
    this.#window.measure();
    this.emit('scroll', { direction, value: this.#window.inView[0] });
  }

  /** With a tag, arrows only move the mark, and Enter or Space sends the command. */
  #onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget) return;
    if (takeActivationKey(event)) return this.#choose(this.#activeIndex);
    const labels = { length: this.#list.length, at: (index: number) => this.#labelAt(index) };
    const index = choiceAfterKey(event, this.#activeIndex, labels, { page: this.#window.pageSize });
    if (index === undefined) return;
    event.preventDefault();
    this.#markedIndex = index;
    this.#window.reveal(index);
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
