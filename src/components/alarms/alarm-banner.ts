import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { now, Timer } from '../../core/clock.js';
import type { Alarm } from '../../data/alarms/alarm.js';
import { visuallyHidden } from '../../kit/panel/styles.js';
import { showBeside } from '../../kit/panel/popup.js';
import { timeText } from '../../kit/panel/time-text.js';
import { isClipped } from '../../kit/panel/visibility.js';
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

// Its height depends only on its width, or the page below would move under the pointer.
// A container has no width of its own, so without `min-width` its neighbours could squeeze it to nothing.
const STYLES = `
:host { min-width: min(280px, 100vw) }
.banner { display: grid; grid-template: 'mark what summary button' 22px 'mark facts summary button' 22px / auto minmax(0, 1fr) auto auto; align-items: center; padding: 8px 12px; border-radius: inherit }
.banner:has(.unseen.alarm) { box-shadow: inset 0 0 0 2px var(--_alarm) }
.banner:has(.unseen.warning) { box-shadow: inset 0 0 0 2px var(--_warning) }
.priority { grid-area: mark; margin-inline-end: 16px }
.message { grid-area: what; font-size: 16px; font-weight: 600; line-height: 21px }
.facts { grid-area: facts }
.summary { grid-area: summary; max-width: 45cqw; margin-inline-start: 16px }
.summary:first-child { grid-area: 1 / 1 / -1 / -1; max-width: none; margin: 0 }
.summary > * { margin-inline-end: 8px }
.banner > button { grid-area: button; margin-inline-start: 8px }
[popover] { inset: auto; margin: 0; padding: 12px; max-width: min(560px, 100vw - 16px); max-height: calc(100vh - 16px); border: 1px solid var(--_line); border-radius: 8px; background: var(--_surface); color: var(--_ink); box-shadow: 0 4px 24px #0004 }
[popover] p { margin-bottom: 8px; font-size: 16px; font-weight: 600; overflow-wrap: anywhere }
@container (width < 900px) {
  .banner { grid-template: 'mark what button' 22px 'mark facts button' 22px 'summary summary summary' 22px / auto minmax(0, 1fr) auto }
  .summary { max-width: none; margin: 0 }
}
@container (width < 560px) {
  .banner { grid-template: 'mark what what' 44px 'facts facts button' 22px 'summary summary button' 22px / auto minmax(0, 1fr) auto }
  .message { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; white-space: normal; overflow-wrap: anywhere }
  .priority { margin-inline-end: 8px }
  .priority span { ${visuallyHidden.cssText} }
}`;

export class AlarmBanner extends AlarmPanel<AlarmPanelProps> {
  static override readonly meta = { properties: alarmPanelProperties };

  protected readonly styles = ALARM_STYLES + STYLES;
  /** Those that are unacknowledged, and have been announced. */
  #announced = new Set<Alarm>();
  #news = { words: '', at: -Infinity };
  readonly #pause = new Timer(this.invalidate);

  #shown: Alarm | undefined;
  /** True while the message is too long for the banner. */
  #isCutShort = false;
  /** The width and the message for which that was measured. */
  #measured = '';
  /** The alarm whose whole message the operator has asked to read. */
  #reading: Alarm | undefined;
  readonly #resizes = new ResizeObserver(() => this.#measure());

  override init(): void {
    super.init();
    this.#resizes.observe(this.element);
  }

  override dispose(): void {
    super.dispose();
    this.#resizes.disconnect();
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
    this.#shown = shown;
    if (!this.#reading?.needsAcknowledging) this.#reading = undefined;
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
      <p class="summary truncate">${urgent} ${summaryOf(alarms, lang)}</p>
      ${shown ? this.#buttonFor(shown) : nothing}
      ${this.#reading ? this.#wholeMessage(this.#reading) : nothing}
      <div class="visually-hidden" role="alert">
        ${keyed(this.#news, html`<p>${this.#news.words}</p>`)}
      </div>
      <div class="visually-hidden" role="status">${this.outcome}</div>
    </section>`;
  }

  protected override rendered(): void {
    super.rendered();
    this.#measure();
    showBeside(this.root.querySelector('[popover]'), this.element);
  }

  protected noteElement(alarm: Alarm): Element | null {
    return alarm === this.#shown ? this.root.querySelector('.facts') : null;
  }

  #measure(): void {
    const message = this.root.querySelector('.message');
    const isCutShort = !!message && isClipped(message);
    // A message may fit beside "Read" but not beside "Acknowledge". To avoid flicker, "Read" stays
    // until the message or the width changes.
    const key = `${this.element.offsetWidth} ${message?.textContent}`;
    const isSameCase = key === this.#measured;
    this.#measured = key;
    if (isCutShort === this.#isCutShort || (isSameCase && this.#isCutShort)) return;
    this.#isCutShort = isCutShort;
    this.invalidate();
  }

  /** A message that can't be read whole is not acknowledged from here, but from a pop-up that has all of it. */
  #buttonFor(alarm: Alarm): TemplateResult {
    if (!this.#isCutShort || !alarm.needsAcknowledging) return this.acknowledgeButton(alarm);
    return this.button(alarm, 'Read', () => (this.#reading = alarm), -Infinity);
  }

  #wholeMessage(alarm: Alarm): TemplateResult {
    const onToggle = ({ newState }: ToggleEvent) => {
      if (newState === 'open')
        return this.root.querySelector<HTMLElement>('[popover] button')?.focus();
      this.#reading = undefined;
      this.invalidate();
    };
    return html`<div popover role="dialog" aria-labelledby="whole" @toggle=${onToggle}>
      <p id="whole">${titleOf(alarm, this.lang)}</p>
      ${this.acknowledgeButton(alarm)}
    </div>`;
  }

  #describe(alarm: Alarm): TemplateResult {
    const { lang } = this;
    // The limit is a part of what is acknowledged, and a narrow banner has no room for it elsewhere.
    const title = titleOf(alarm, lang);
    const note = this.acknowledgements.noteOn(alarm);
    const time = alarm.raised && timeText(alarm.raised, lang);
    const facts = [time, detailOf(alarm, this.tags, lang)].filter(Boolean);
    return html`${priorityMark(alarm, lang)}
      <b class="message truncate" title=${title}>${title}</b>
      <p class="facts truncate small">
        ${this.say(STATE_WORDS[alarm.state])} ${remarksOn(alarm, note, lang)}
        <span class="muted">${facts.map((fact) => ` · ${fact}`).join('')}</span>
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
