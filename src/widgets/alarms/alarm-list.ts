import { html, nothing, type TemplateResult } from 'lit';
import type { PropsOf, Schema } from '../../core/property.js';
import type { Alarm } from '../../data/alarms/alarm.js';
import { keyedList } from '../panel/keyed-list.js';
import { ignoreRepeat } from '../panel/keys.js';
import { RowWindow } from '../panel/row-window.js';
import { timeText } from '../panel/time-text.js';
import {
  HEAD_HEIGHT,
  LIST_STYLES,
  NARROW,
  ROW_HEIGHT,
  TALL_ROW_HEIGHT,
} from './alarm-list-styles.js';
import { ALARM_STYLES, AlarmPanel, alarmPanelProperties } from './alarm-panel.js';
import { ORDERS, VIEWS } from './order.js';
import { detailOf, priorityMark, remarksOn, STATE_WORDS, summaryOf } from './wording.js';

const keysOf = <T extends object>(table: T) => Object.keys(table) as (keyof T & string)[];

const properties = {
  ...alarmPanelProperties,
  /** Which alarms it lists. Current ones are active or unacknowledged. */
  show: { type: 'enum', values: keysOf(VIEWS), default: 'current' },
  /** The column that it is sorted by. */
  sort: {
    type: 'enum',
    values: keysOf(ORDERS),
    default: 'priority',
  },
  /** Turns the order round. */
  reverse: { type: 'boolean' },
  /** Words that an alarm's message, tag or priority must hold. */
  filter: { type: 'text', default: '' },
  /** How long an alarm is shelved. */
  shelveFor: { type: 'duration', default: 36e5, min: 1000 },
} as const satisfies Schema;

const COLUMNS = [
  ['priority', 'Priority'],
  ['time', 'Raised'],
  ['message', 'Alarm'],
  ['state', 'State'],
] as const;

const SHELVE_MINUTES = [5, 15, 60, 240, 480];

const durationText = (time: number) =>
  time % 6e4 ? `${time / 1000} s` : time % 36e5 ? `${time / 6e4} min` : `${time / 36e5} h`;

export class AlarmList extends AlarmPanel<PropsOf<typeof properties>> {
  static override readonly meta = { properties };

  protected readonly styles = ALARM_STYLES + LIST_STYLES;
  readonly #window = new RowWindow(this.invalidate, ROW_HEIGHT, HEAD_HEIGHT);
  /** Kept between renders, so that scrolling sorts nothing. */
  #content: { rows: readonly Alarm[]; summary: TemplateResult } | undefined;
  #drawn: readonly Alarm[] = [];
  /** The row that Tab comes to. */
  #current: { alarm: Alarm | undefined; index: number } = { alarm: undefined, index: 0 };
  #refocus: Element | 'row' | undefined;

  override changed(name?: string): void {
    if (name === 'shelveFor') return;
    this.#current = { alarm: undefined, index: 0 };
    this.#window.reveal(0);
    super.changed();
  }

  override dispose(): void {
    super.dispose();
    this.#window.dispose();
  }

  protected outdate(): void {
    this.#content = undefined;
    this.invalidate();
  }

  protected template(): TemplateResult {
    const { rows, summary } = (this.#content ??= this.#gather());
    const { waiting } = this.steady;
    const narrow = this.#window.width < NARROW;
    const rowHeight = (this.#window.rowHeight = narrow ? TALL_ROW_HEIGHT : ROW_HEIGHT);
    const focused = this.root.activeElement;
    if (focused?.closest('.body')) this.#refocus ??= focused;
    const found = rows.indexOf(this.#current.alarm!);
    const index = found < 0 ? Math.max(0, Math.min(this.#current.index, rows.length - 1)) : found;
    this.#current = { alarm: found < 0 ? undefined : rows[index], index };
    this.#drawn = rows;
    return html`<div class="list">
      ${this.#toolbar()}
      <div class="summary">
        <p class="counts clipped">${summary}</p>
        ${waiting ? html`<button type="button" @click=${() => this.changed()}>${this.say(`Sort in ${waiting} new`)}</button>` : nothing}
      </div>
      <div
        role="grid"
        class=${narrow ? 'narrow' : ''}
        tabindex="-1"
        aria-label=${this.props.label || this.say('Alarms')}
        aria-rowcount=${rows.length + 1}
        @scroll=${this.#window.measure}
      >
        <div class="head" role="rowgroup">${this.#head()}</div>
        <div
          class="body"
          role="rowgroup"
          .style=${`height: ${rows.length * rowHeight}px`}
          @keydown=${this.#onKey}
        >
          ${keyedList(
            this.#window.indices(rows.length, index),
            (i) => rows[i],
            (i) => this.#row(rows[i]!, i),
          )}
        </div>
      </div>
      <p class="outcome clipped small" role="status">${this.outcome}</p>
    </div>`;
  }

  protected override rendered(): void {
    super.rendered();
    const grid = this.root.querySelector<HTMLElement>('[role=grid]')!;
    this.#window.follow(grid);
    // A row that moves loses focus. If it has gone, focus goes to a row, where no key does harm.
    const wanted = this.#refocus;
    this.#refocus = undefined;
    if (!wanted || wanted === this.root.activeElement) return;
    const row = grid.querySelector<HTMLElement>('[role=row][tabindex="0"]') ?? grid;
    (wanted instanceof HTMLElement && wanted.isConnected ? wanted : row).focus({
      preventScroll: true,
    });
  }

  #gather() {
    const { show, sort, reverse, filter } = this.props;
    const { alarms } = this;
    const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
    const matches = ({ message, id, priority }: Alarm) =>
      words.every((word) => `${message} ${id} ${priority}`.toLowerCase().includes(word));
    const wanted = alarms.filter(VIEWS[show][1]).filter(matches).sort(ORDERS[sort]);
    const rows = this.steady.arrange(reverse ? wanted.reverse() : wanted);
    return { rows, summary: summaryOf(alarms, this.lang) };
  }

  #toolbar(): TemplateResult {
    const { show, filter, shelveFor } = this.props;
    const take = (name: string) => (event: Event) =>
      this.set(name, (event.target as HTMLInputElement).value);
    const durations = [...new Set([...SHELVE_MINUTES.map((minutes) => minutes * 6e4), shelveFor])];
    return html`<div class="toolbar" part="toolbar">
      <select aria-label=${this.say('Show')} @change=${take('show')}>
        ${Object.entries(VIEWS).map(([name, [words]]) => html`<option value=${name} .selected=${name === show}>${this.say(words)}</option>`)}
      </select>
      <input
        type="search"
        aria-label=${this.say('Filter')}
        placeholder=${this.say('Filter')}
        .value=${filter}
        @input=${take('filter')}
      />
      <label
        >${this.say('Shelve for')}
        <select @change=${take('shelveFor')}>
          ${durations.map((time) => html`<option value=${time} .selected=${time === shelveFor}>${this.say(durationText(time))}</option>`)}
        </select>
      </label>
      <button type="button" @click=${this.#acknowledgePage} @keydown=${ignoreRepeat}>
        ${this.say('Acknowledge page')}
      </button>
    </div>`;
  }

  #head(): TemplateResult {
    const { sort, reverse } = this.props;
    const sortBy = (column: string) => {
      this.set('reverse', column === sort && !reverse);
      this.set('sort', column);
    };
    // The most urgent and the newest come first.
    const descending = (sort === 'priority' || sort === 'time') !== reverse;
    return html`<div role="row" aria-rowindex="1">
      ${COLUMNS.map(
        ([column, words]) =>
          html`<div
            role="columnheader"
            aria-sort=${column === sort ? (descending ? 'descending' : 'ascending') : nothing}
          >
            <button type="button" @click=${() => sortBy(column)}>${this.say(words)}</button>
          </div>`,
      )}
      <div role="columnheader"><span class="spoken">${this.say('Actions')}</span></div>
    </div>`;
  }

  #row(alarm: Alarm, index: number): TemplateResult {
    const { lang } = this;
    const current = index === this.#current.index;
    const note = this.acknowledgements.noteOn(alarm);
    const time = alarm.raised ? timeText(alarm.raised, lang) : '';
    const state = this.say(alarm.gone ? 'Removed' : STATE_WORDS[alarm.state]);
    return html`<div
      role="row"
      part="row"
      aria-rowindex=${index + 2}
      tabindex=${current ? 0 : -1}
      .style=${`top: ${index * this.#window.rowHeight}px`}
      @focusin=${() => this.#select(index)}
    >
      <div role="gridcell">${priorityMark(alarm, lang)}</div>
      <div role="gridcell" class="time clipped muted small">${time}</div>
      <div role="gridcell">
        <span class="message clipped" title=${alarm.message}>${alarm.message}</span>
        <span class="clipped muted small"
          ><span class="inline-time">${time && `${time} · `}</span
          >${detailOf(alarm, this.tags, lang)}</span
        >
      </div>
      <div role="gridcell">
        <span class="clipped" title=${state}>${state}</span>
        <span class="clipped small" title=${note ?? nothing}>${remarksOn(alarm, note, lang)}</span>
      </div>
      <div role="gridcell" class="actions">
        ${this.acknowledgeButton(alarm, current)} ${this.#shelveButton(alarm, current)}
      </div>
    </div>`;
  }

  #shelveButton(alarm: Alarm, tabbable: boolean): TemplateResult {
    const time = Math.min(this.props.shelveFor, alarm.maxShelve);
    const shelved = alarm.shelvedUntil !== undefined;
    const act = () => {
      if (shelved) alarm.unshelve();
      else if (!alarm.shelve(time))
        return this.tell(`${alarm.message}: ${this.say('it cannot be shelved')}`);
      this.tell(
        `${alarm.message}: ${this.say(shelved ? 'unshelved' : `shelved for ${durationText(time)}`)}`,
      );
    };
    return this.button(
      alarm,
      shelved ? 'Unshelve' : 'Shelve',
      (shelved || time > 0) && act,
      tabbable,
    );
  }

  #select(index: number): void {
    if (this.#current.alarm === this.#drawn[index]) return;
    this.#current = { alarm: this.#drawn[index], index };
    this.invalidate();
  }

  /** Only what the operator has before their eyes. */
  readonly #acknowledgePage = ({ detail }: MouseEvent): void => {
    if (detail > 1) return;
    const page = this.#drawn.slice(...this.#window.inView);
    // Alarms may share one bit of the PLC for this.
    const open = page.filter((alarm) => alarm.needsAcknowledging);
    for (const alarm of new Map(open.map((each) => [each.ackTag ?? each, each])).values())
      void this.acknowledgements.send(alarm);
    this.invalidate();
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const { pageSize } = this.#window;
    const steps = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: pageSize,
      PageUp: -pageSize,
      End: Infinity,
      Home: -Infinity,
    };
    const step = steps[event.key as keyof typeof steps];
    if (!step) return;
    event.preventDefault();
    const index = Math.max(0, Math.min(this.#drawn.length - 1, this.#current.index + step));
    this.#select(index);
    this.#refocus = 'row';
    this.#window.reveal(index);
    this.invalidate();
  };
}
