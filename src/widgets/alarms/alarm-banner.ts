import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { now, Timer } from '../../core/clock.js';
import type { Alarm } from '../../data/alarms/alarm.js';
import { SPOKEN } from '../panel/look.js';
import { timeText } from '../panel/time-text.js';
import {
  ALARM_STYLES,
  AlarmPanel,
  alarmPanelProperties,
  type AlarmPanelProps,
} from './alarm-panel.js';
import { ORDERS, VIEWS } from './order.js';
import {
  detailOf,
  priorityMark,
  priorityWord,
  remarksOn,
  STATE_WORDS,
  summaryOf,
  titleOf,
} from './wording.js';

/** In a flood, a screen reader is interrupted no more often than this. */
const PAUSE = 2000;

// Its height never changes, or the page below would move under the pointer.
const STYLES = `
.banner { display: grid; grid-template: 'mark what summary button' 44px / auto minmax(0, 1fr) auto auto; align-items: center; padding: 8px 12px; border-radius: inherit }
.banner:has(.unseen.alarm) { box-shadow: inset 0 0 0 2px var(--_alarm) }
.banner:has(.unseen.warning) { box-shadow: inset 0 0 0 2px var(--_warning) }
.priority { grid-area: mark; margin-inline-end: 16px }
.what { grid-area: what }
.what b { font-size: 16px; font-weight: 600 }
.summary { grid-area: summary; max-width: 45cqw; margin-inline-start: 16px }
.summary:first-child { grid-area: 1 / 1 / -1 / -1; max-width: none; margin: 0 }
.summary > * { margin-inline-end: 8px }
button { grid-area: button; margin-inline-start: 8px }
@container (width < 900px) {
  .banner { grid-template: 'mark what button' 44px 'summary summary summary' 22px / auto minmax(0, 1fr) auto }
  .summary { max-width: none; margin: 0 }
}
@container (width < 500px) { .priority { margin-inline-end: 8px } .priority span { ${SPOKEN} } }`;

export class AlarmBanner extends AlarmPanel<AlarmPanelProps> {
  static override readonly meta = { properties: alarmPanelProperties };

  protected readonly styles = ALARM_STYLES + STYLES;
  /** Those that are unacknowledged, and have been announced. */
  #announced = new Set<Alarm>();
  #news = { words: '', at: -Infinity };
  readonly #pause = new Timer(this.invalidate);

  override dispose(): void {
    super.dispose();
    this.#pause.stop();
  }

  protected outdate(alarm?: Alarm): void {
    if (alarm && !alarm.needsAcknowledging) this.#announced.delete(alarm);
    this.invalidate();
  }

  protected template(): TemplateResult {
    const { alarms, lang } = this;
    const current = alarms.filter(VIEWS.current.test).sort(ORDERS.state);
    this.#announce(current);
    const [top] = current;
    // Under the pointer, an alarm keeps its place for as long as it needs acknowledging.
    const [held] = this.steady.arrange(top ? [top] : []);
    const shown = held?.needsAcknowledging && !held.gone ? held : top;
    if (shown !== held) {
      this.steady.reset();
      this.steady.arrange(shown ? [shown] : []);
    }
    const urgent =
      top && top !== shown
        ? html`<b class="alarm">${this.say('New')}: ${titleOf(top, this.lang)}</b>`
        : nothing;
    return html`<section
      class="banner"
      part="banner"
      aria-label=${this.props.label || this.say('Alarms')}
    >
      ${shown ? this.#describe(shown) : nothing}
      <p class="summary clipped">${urgent} ${summaryOf(alarms, lang)}</p>
      ${shown ? this.acknowledgeButton(shown) : nothing}
      <div class="spoken" role="alert">${keyed(this.#news, html`<p>${this.#news.words}</p>`)}</div>
      <div class="spoken" role="status">${this.outcome}</div>
    </section>`;
  }

  #describe(alarm: Alarm): TemplateResult {
    const { lang } = this;
    const note = this.acknowledgements.noteOn(alarm);
    const time = alarm.raised && timeText(alarm.raised, lang);
    const facts = [time, detailOf(alarm, this.tags, lang)].filter(Boolean);
    return html`${priorityMark(alarm, lang)}
      <p class="what">
        <b class="clipped" title=${alarm.message}>${alarm.message}</b>
        <span class="clipped small">
          ${this.say(STATE_WORDS[alarm.state])} ${remarksOn(alarm, note, lang)}
          <span class="muted">${facts.map((fact) => ` · ${fact}`).join('')}</span>
        </span>
      </p>`;
  }

  #announce(current: readonly Alarm[]): void {
    const unseen = current.filter((alarm) => alarm.needsAcknowledging);
    const [first, ...more] = unseen.filter((alarm) => !this.#announced.has(alarm));
    if (!first) return;
    if (now() < this.#news.at + PAUSE) return this.#pause.start(this.#news.at + PAUSE);
    const rest = more.length ? `, ${this.say(`and ${more.length} more`)}` : '';
    this.#news = {
      words: `${this.say(`${priorityWord(first)} priority`)}: ${titleOf(first, this.lang)}${rest}`,
      at: now(),
    };
    this.#announced = new Set(unseen);
  }
}
