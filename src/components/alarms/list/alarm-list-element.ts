import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Alarm } from '../../../data/alarms/alarm.js';
import { type Message, message } from '../../../i18n/message.js';
import { AlarmController } from '../../../kit/panel/alarm-controller.js';
import { BlinkController } from '../../../kit/panel/blink-controller.js';
import { keyedList } from '../../../kit/panel/keyed-list.js';
import { PanelElement } from '../../../kit/panel/panel-element.js';
import { PrintController } from '../../../kit/panel/print-controller.js';
import { printedTable, printedTableStyles } from '../../../kit/panel/printed-table.js';
import { RowOrderLock } from '../../../kit/panel/row-order-lock.js';
import { RowWindow } from '../../../kit/panel/row-window.js';
import { baseStyles } from '../../../kit/panel/styles.js';
import { durationMessage, timeText } from '../../../kit/panel/time-text.js';
import { AlarmButtons, alarmPanelProperties, alarmPanelStyles } from '../alarm-panel.js';
import { ORDERS, FILTERS } from '../order.js';
import {
  PRIORITY_LOOKS,
  renderCounts,
  renderPriority,
  renderStateNotes,
  STATE_WORDS,
} from '../templates.js';
import { RowFocus } from './row-focus.js';
import { HEAD_HEIGHT, NARROW_ROW_HEIGHT, NARROW_WIDTH, ROW_HEIGHT, styles } from './styles.js';
import { COLUMNS, renderActions, renderHeadings, renderToolbar } from './toolbar.js';
import { VisibleRows } from './visible-rows.js';

const keysOf = <T extends object>(table: T) => Object.keys(table) as (keyof T & string)[];

const properties = {
  ...alarmPanelProperties,
  /** Which alarms are listed. Current alarms are active or unacknowledged. */
  show: { type: 'enum', values: keysOf(FILTERS), default: 'current' },
  /** The column that the list is sorted by. */
  sort: { type: 'enum', values: keysOf(ORDERS), default: 'priority' },
  /** Reverses the order. */
  reverse: { type: 'boolean' },
  /** Words that an alarm's message, tag or priority must contain. */
  filter: { type: 'text', default: '' },
  /** How long an alarm is shelved. */
  shelveFor: { type: 'duration', default: 36e5, min: 1000 },
  /** The access level that shelving and unshelving need, if it differs from `level`. */
  shelveLevel: { type: 'number' },
} as const;

/** A change to any of these properties changes the rows, so the list scrolls back to the top. */
const ROW_PROPERTIES = ['area', 'show', 'sort', 'reverse', 'filter'];

/**
 * A table of alarms, in which the operator sorts, filters, acknowledges and shelves. CSS gives the table's height.
 *
 * @tag cgi-alarm-list
 * @csspart toolbar - The filters and the buttons above the table.
 * @csspart row - One alarm.
 * @fires {CustomEvent<Problem>} cgi-error - There is a mistake in an attribute.
 */
export class AlarmListElement extends PanelElement.with({ properties }) {
  static override styles = [baseStyles, alarmPanelStyles, printedTableStyles, styles];

  readonly #alarms = new AlarmController(this, {
    area: () => this.area,
    onChange: () => this.#sortSoon(),
    progressElement: (alarm) => this.#elementInRow(alarm, '.note'),
  });
  readonly #orderLock = new RowOrderLock<Alarm>(this, () => this.#sortSoon());
  readonly #buttons = new AlarmButtons(this, this.#alarms, this.#orderLock);
  readonly #rowWindow = new RowWindow(() => this.requestUpdate(), ROW_HEIGHT, HEAD_HEIGHT);
  readonly #focus = new RowFocus(this, this.#rowWindow);
  readonly #visibleRows = new VisibleRows();
  readonly #print = new PrintController(this, { grows: true });
  /** The rows and the counts are kept between renders, so that scrolling sorts nothing. */
  #rows: readonly Alarm[] = [];
  #counts: TemplateResult | undefined;
  #needsSorting = true;

  constructor() {
    super();
    new BlinkController(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#rowWindow.dispose();
    this.#visibleRows.observe([]);
  }

  protected override stateChanged(): void {
    this.#sortSoon();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (ROW_PROPERTIES.some((name) => changed.has(name))) this.#sortAndScrollToTop();
  }

  protected override render(): TemplateResult {
    if (this.#needsSorting) this.#sortRows();
    const rows = this.#rows;
    const isNarrow = this.#rowWindow.width < NARROW_WIDTH;
    this.#rowWindow.rowHeight = isNarrow ? NARROW_ROW_HEIGHT : ROW_HEIGHT;
    const lock = this.#buttons.operator.lockFor(this.#buttons.acknowledgeLevel);
    return html`<div class="list">
        ${renderToolbar(this, this.#acknowledgePage, lock)}
        <div class="summary">
          <p class="counts truncate">${this.#counts}</p>
          ${this.#renderSortButton()}
        </div>
        <div
          role="grid"
          class=${isNarrow ? 'narrow' : ''}
          tabindex="-1"
          aria-label=${this.labelOf() || this.localize('Alarms')}
          aria-rowcount=${rows.length + 1}
          @scroll=${this.#rowWindow.measure}
        >
          <div class="head" role="rowgroup">${renderHeadings(this)}</div>
          <div
            class="body"
            role="rowgroup"
            .style=${`height: ${rows.length * this.#rowWindow.rowHeight}px`}
            @keydown=${this.#focus.onKeyDown}
          >
            ${keyedList(
              this.#rowWindow.indices(rows.length, this.#focus.index),
              (index) => rows[index],
              (index) => this.#renderRow(rows[index]!, index),
            )}
          </div>
        </div>
        <p class="outcome truncate small" role="status">${this.#alarms.announcement}</p>
      </div>
      ${this.#print.isPrinting ? this.#renderForPaper() : nothing}`;
  }

  protected override updated(): void {
    const grid = this.renderRoot.querySelector('[role=grid]')!;
    this.#rowWindow.observe(grid);
    this.#visibleRows.observe([...grid.querySelectorAll('.message')]);
  }

  #renderForPaper(): TemplateResult {
    const { language, filter } = this;
    const rows = this.#listedAlarms(this.#alarms.list()).map((alarm) => [
      renderPriority(alarm, language),
      html`<span class="nowrap">${alarm.raised ? timeText(alarm.raised, language) : ''}</span>`,
      html`${this.translateLabel(alarm.message)}
        <span class="muted">${this.#alarms.describe(alarm).detail}</span>`,
      html`<span class="nowrap">${this.localize(STATE_WORDS[alarm.state])}</span>
        ${renderStateNotes(alarm, this.#alarms, language)}`,
    ]);
    const caption = [
      html`<b>${this.labelOf() || this.localize('Alarms')}</b>`,
      this.area,
      this.localize(FILTERS[this.show].label),
      filter && `${this.localize('Filter')}: ${filter}`,
      this.#counts,
    ];
    const headings = COLUMNS.map(([, label]) => this.localize(label));
    return printedTable({ caption, headings, rows, language });
  }

  #renderSortButton(): unknown {
    const n = this.#orderLock.unsortedCount;
    if (!n) return nothing;
    return html`<button type="button" @click=${this.#sortAndScrollToTop}>
      ${this.localize(message('Sort in {n} new', { n }))}
    </button>`;
  }

  #renderRow(alarm: Alarm, index: number): TemplateResult {
    const { language } = this;
    const isCurrent = index === this.#focus.index;
    const time = alarm.raised ? timeText(alarm.raised, language) : '';
    const { message: text, detail } = this.#alarms.describe(alarm);
    const state = this.localize(alarm.gone ? 'Removed' : STATE_WORDS[alarm.state]);
    return html`<div
      role="row"
      part="row"
      aria-rowindex=${index + 2}
      tabindex=${isCurrent ? 0 : -1}
      .style=${`top: ${index * this.#rowWindow.rowHeight}px`}
      @focusin=${() => this.#focus.select(index)}
    >
      <div role="gridcell">${renderPriority(alarm, language)}</div>
      <div role="gridcell" class="time truncate muted small">${time}</div>
      <div role="gridcell">
        <span class="message truncate" title=${text}>${text}</span>
        <span class="truncate muted small"
          ><span class="inline-time">${time && `${time} · `}</span>${detail}</span
        >
      </div>
      <div role="gridcell">
        <span class="truncate" title=${state}>${state}</span>
        <span class="note truncate small" title=${this.#alarms.progressOf(alarm) ?? nothing}
          >${renderStateNotes(alarm, this.#alarms, language)}</span
        >
      </div>
      ${renderActions(this, 'gridcell', [
        this.#buttons.renderAcknowledge(alarm, isCurrent),
        this.#renderShelveButton(alarm, isCurrent),
      ])}
    </div>`;
  }

  #renderShelveButton(alarm: Alarm, tabbable: boolean): TemplateResult {
    const level = this.shelveLevel ?? this.level;
    const duration = Math.min(this.shelveFor, alarm.maxShelve);
    const isShelved = alarm.shelvedUntil !== undefined;
    const action = () => {
      const outcome =
        this.#buttons.operator.refusalFor(level) ??
        (isShelved ? unshelve(alarm) : shelve(alarm, duration));
      this.#alarms.announce(`${this.translateLabel(alarm.message)}: ${this.localize(outcome)}`);
    };
    return this.#buttons.render(alarm, {
      label: isShelved ? 'Unshelve' : 'Shelve',
      action: isShelved || duration > 0 ? action : undefined,
      level,
      tabbable,
    });
  }

  #elementInRow(alarm: Alarm, selector: string): Element | null {
    const rowIndex = this.#rows.indexOf(alarm) + 2;
    return this.renderRoot.querySelector(`.body [aria-rowindex='${rowIndex}'] ${selector}`);
  }

  #sortSoon(): void {
    this.#needsSorting = true;
    this.requestUpdate();
  }

  /** The alarms that pass the filters, in the chosen order. */
  #listedAlarms(alarms: readonly Alarm[]): Alarm[] {
    const words = this.filter.toLowerCase().split(/\s+/).filter(Boolean);
    const texts = new Map(alarms.map((alarm) => [alarm, this.translateLabel(alarm.message)]));
    const matches = (alarm: Alarm) => {
      if (!words.length) return true;
      const priority = `${alarm.priority} ${this.localize(PRIORITY_LOOKS[alarm.priority].word)}`;
      const searched = `${texts.get(alarm)} ${alarm.id} ${priority}`.toLowerCase();
      return words.every((word) => searched.includes(word));
    };
    const sorted = alarms
      .filter(FILTERS[this.show].test)
      .filter(matches)
      .sort((a, b) => ORDERS[this.sort](a, b, texts));
    return this.reverse ? sorted.reverse() : sorted;
  }

  #sortRows(): void {
    const alarms = this.#alarms.list();
    this.#rows = this.#orderLock.arrange(this.#listedAlarms(alarms));
    this.#counts = renderCounts(alarms, this.language);
    this.#focus.setRows(this.#rows);
    this.#needsSorting = false;
  }

  /** Sorts the rows even under the pointer, and scrolls to the first row. */
  readonly #sortAndScrollToTop = (): void => {
    this.#orderLock.reset();
    this.#focus.reset();
    this.#rowWindow.reveal(0);
    this.#sortSoon();
  };

  /** Acknowledges only the alarms whose messages the operator can see. */
  readonly #acknowledgePage = (click: MouseEvent): void => {
    // The second half of a double click would acknowledge the next page before anybody has read it.
    if (!this.#buttons.operator.isIntended(click)) return;
    const visible = this.#rows.slice(...this.#rowWindow.inView).filter((alarm) => {
      const element = alarm.needsAcknowledging && this.#elementInRow(alarm, '.message');
      return element && this.#visibleRows.has(element);
    });
    if (visible.length) this.#buttons.acknowledge(visible);
    else this.#alarms.announce(this.localize('No alarm in view needs acknowledging.'));
  };
}

/** Returns the outcome, for the operator. */
function shelve(alarm: Alarm, duration: number): Message {
  if (!alarm.shelve(duration)) return message('it cannot be shelved');
  return message('shelved for {age}', { age: durationMessage(duration) });
}

function unshelve(alarm: Alarm): Message {
  alarm.unshelve();
  return message('unshelved');
}
