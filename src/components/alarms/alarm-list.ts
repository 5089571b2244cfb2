import { html, nothing, type TemplateResult } from 'lit';
import type { Alarm } from '../../data/alarms/alarm.js';
import { keyedList } from '../../kit/panel/keyed-list.js';
import { RowWindow } from '../../kit/panel/row-window.js';
import { timeText } from '../../kit/panel/time-text.js';
import { headings, toolbar } from './alarm-list-controls.js';
import { type AlarmListProps, properties } from './alarm-list-properties.js';
import {
  HEAD_HEIGHT,
  LIST_STYLES,
  NARROW,
  ROW_HEIGHT,
  TALL_ROW_HEIGHT,
} from './alarm-list-styles.js';
import { ALARM_STYLES, AlarmPanel } from './alarm-panel.js';
import { ORDERS, VIEWS } from './order.js';
import { RowFocus } from './row-focus.js';
import { RowsInSight } from './rows-in-sight.js';
import {
  detailOf,
  durationText,
  priorityMark,
  remarksOn,
  STATE_WORDS,
  summaryOf,
} from './wording.js';

export class AlarmList extends AlarmPanel<AlarmListProps> {
  static override readonly meta = { properties };

  protected readonly styles = ALARM_STYLES + LIST_STYLES;
  readonly #window = new RowWindow(this.invalidate, ROW_HEIGHT, HEAD_HEIGHT);
  /** Kept between renders, so that scrolling sorts nothing. */
  #content: { rows: readonly Alarm[]; summary: TemplateResult } | undefined;
  #drawn: readonly Alarm[] = [];
  readonly #inSight = new RowsInSight();
  readonly #focus = new RowFocus(this.#window, this.invalidate);

  override changed(name?: string): void {
    if (name === 'shelveFor') return;
    this.#focus.reset();
    this.#window.reveal(0);
    super.changed();
  }

  override dispose(): void {
    super.dispose();
    this.#window.dispose();
    this.#inSight.follow([]);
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
    this.#focus.beforeRender(rows, this.root);
    this.#drawn = rows;
    return html`<div class="list">
      ${toolbar(this, this.say, () => this.#acknowledgePage(), this.lock(this.props.ackLevel))}
      <div class="summary">
        <p class="counts truncate">${summary}</p>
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
        <div class="head" role="rowgroup">${headings(this, this.say)}</div>
        <div
          class="body"
          role="rowgroup"
          .style=${`height: ${rows.length * rowHeight}px`}
          @keydown=${this.#focus.onKey}
        >
          ${keyedList(
            this.#window.indices(rows.length, this.#focus.index),
            (i) => rows[i],
            (i) => this.#row(rows[i]!, i),
          )}
        </div>
      </div>
      <p class="outcome truncate small" role="status">${this.outcome}</p>
    </div>`;
  }

  protected override rendered(): void {
    super.rendered();
    const grid = this.root.querySelector<HTMLElement>('[role=grid]')!;
    this.#window.follow(grid);
    this.#focus.afterRender(grid, this.root);
    this.#inSight.follow([...grid.querySelectorAll('.message')]);
  }

  protected noteElement(alarm: Alarm): Element | null {
    return this.#inRow(alarm, '.note');
  }

  #inRow(alarm: Alarm, selector: string): Element | null {
    const row = this.#drawn.indexOf(alarm) + 2;
    return this.root.querySelector(`.body [aria-rowindex='${row}'] ${selector}`);
  }

  #gather() {
    const { show, sort, reverse, filter } = this.props;
    const { alarms } = this;
    const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
    const matches = ({ message, id, priority }: Alarm) =>
      words.every((word) => `${message} ${id} ${priority}`.toLowerCase().includes(word));
    const wanted = alarms.filter(VIEWS[show].test).filter(matches).sort(ORDERS[sort]);
    const rows = this.steady.arrange(reverse ? wanted.reverse() : wanted);
    return { rows, summary: summaryOf(alarms, this.lang) };
  }

  #row(alarm: Alarm, index: number): TemplateResult {
    const { lang } = this;
    const current = index === this.#focus.index;
    const note = this.acknowledgements.noteOn(alarm);
    const time = alarm.raised ? timeText(alarm.raised, lang) : '';
    const state = this.say(alarm.gone ? 'Removed' : STATE_WORDS[alarm.state]);
    return html`<div
      role="row"
      part="row"
      aria-rowindex=${index + 2}
      tabindex=${current ? 0 : -1}
      .style=${`top: ${index * this.#window.rowHeight}px`}
      @focusin=${() => this.#focus.select(index)}
    >
      <div role="gridcell">${priorityMark(alarm, lang)}</div>
      <div role="gridcell" class="time truncate muted small">${time}</div>
      <div role="gridcell">
        <span class="message truncate" title=${alarm.message}>${alarm.message}</span>
        <span class="truncate muted small"
          ><span class="inline-time">${time && `${time} · `}</span
          >${detailOf(alarm, this.tags, lang)}</span
        >
      </div>
      <div role="gridcell">
        <span class="truncate" title=${state}>${state}</span>
        <span class="note truncate small" title=${note ?? nothing}
          >${remarksOn(alarm, note, lang)}</span
        >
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
      const refusal = this.refusal(this.props.shelveLevel);
      if (refusal) return this.tell(`${alarm.message}: ${this.say(refusal)}`);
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
      this.props.shelveLevel,
      tabbable,
    );
  }

  /** Only what the operator has before their eyes. */
  #acknowledgePage(): void {
    const page = this.#drawn.slice(...this.#window.inView);
    const open = page.filter((alarm) => {
      const message = alarm.needsAcknowledging && this.#inRow(alarm, '.message');
      return message && this.#inSight.has(message);
    });
    if (!open.length) return this.tell(this.say('No alarm in view needs acknowledging.'));
    // Alarms may share one bit of the PLC for this, which is written once.
    const byBit = new Map(open.map((alarm) => [alarm.ackTag ?? alarm, alarm]));
    for (const alarm of byBit.values()) this.acknowledge(alarm);
    this.invalidate();
  }
}
