import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { now, Timer } from '../../../core/clock.js';
import type { Alarm } from '../../../data/alarms/alarm.js';
import { message } from '../../../i18n/message.js';
import { AlarmController } from '../../../kit/panel/alarm-controller.js';
import { BlinkController } from '../../../kit/panel/blink-controller.js';
import { PanelElement } from '../../../kit/panel/panel-element.js';
import { PopupController } from '../../../kit/panel/popup.js';
import { RowOrderLock } from '../../../kit/panel/row-order-lock.js';
import { baseStyles } from '../../../kit/panel/styles.js';
import { timeText } from '../../../kit/panel/time-text.js';
import { isClipped } from '../../../kit/panel/visibility.js';
import { AlarmButtons, alarmPanelProperties, alarmPanelStyles } from '../alarm-panel.js';
import { ORDERS, FILTERS } from '../order.js';
import {
  PRIORITY_LOOKS,
  renderCounts,
  renderPriority,
  renderStateNotes,
  STATE_WORDS,
} from '../templates.js';
import { styles } from './styles.js';

/** In a flood of alarms, a screen reader is interrupted at most once in this many milliseconds. */
const ALERT_INTERVAL = 2000;

/**
 * One line with the most urgent alarm, and the number of other alarms. The banner announces new alarms to screen readers.
 *
 * @tag cgi-alarm-banner
 * @csspart banner - The whole banner.
 * @fires {CustomEvent<Problem>} cgi-error - There is a mistake in an attribute.
 */
export class AlarmBannerElement extends PanelElement.with({ properties: alarmPanelProperties }) {
  static override styles = [baseStyles, alarmPanelStyles, styles];

  readonly #alarms: AlarmController = new AlarmController(this, {
    area: () => this.area,
    onChange: (alarm) => {
      if (alarm && !alarm.needsAcknowledging) this.#announced.delete(alarm);
    },
    progressElement: (alarm) =>
      alarm === this.#shown ? this.renderRoot.querySelector('.facts') : null,
  });
  readonly #orderLock = new RowOrderLock<Alarm>(this);
  readonly #buttons = new AlarmButtons(this, this.#alarms, this.#orderLock);
  #shown: Alarm | undefined;

  /** The unacknowledged alarms that have been announced to screen readers. */
  #announced = new Set<Alarm>();
  #alert = { text: '', time: -Infinity };
  readonly #alertTimer = new Timer(() => this.requestUpdate());

  /** Whether the message is too long for the banner. `key` holds the width and the text of that measurement. */
  #overflow = { isTruncated: false, key: '' };
  readonly #resizeObserver = new ResizeObserver(() => this.#measureOverflow());
  /** The alarm whose whole message is open in the pop-up. */
  #inPopup: Alarm | undefined;

  constructor() {
    super();
    new BlinkController(this);
    new PopupController(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizeObserver.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizeObserver.disconnect();
    this.#alertTimer.stop();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('area')) this.#orderLock.reset();
    if (!this.#inPopup?.needsAcknowledging) this.#inPopup = undefined;
  }

  protected override render(): TemplateResult {
    const alarms = this.#alarms.list();
    const current = alarms.filter(FILTERS.current.test).sort(ORDERS.state);
    const [mostUrgent] = current;
    const shown = this.#chooseAlarm(mostUrgent);
    this.#shown = shown;
    this.#updateAlert(current);
    const newer =
      mostUrgent && mostUrgent !== shown
        ? html`<b class="alarm">${this.localize('New')}: ${this.#titleOf(mostUrgent)}</b>`
        : nothing;
    // A new element for each alert, so that the same words are announced again.
    const alert = keyed(this.#alert, html`<p>${this.#alert.text}</p>`);
    return html`<section
      class="banner"
      part="banner"
      aria-label=${this.labelOf() || this.localize('Alarms')}
    >
      ${shown ? this.#renderAlarm(shown) : nothing}
      <p class="summary truncate">${newer} ${renderCounts(alarms, this.language)}</p>
      ${shown ? this.#renderButton(shown) : nothing}
      ${this.#inPopup ? this.#renderPopup(this.#inPopup) : nothing}
      <div class="visually-hidden" role="alert">${alert}</div>
      <div class="visually-hidden" role="status">${this.#alarms.announcement}</div>
    </section>`;
  }

  protected override updated(): void {
    this.#measureOverflow();
  }

  #renderAlarm(alarm: Alarm): TemplateResult {
    const { language } = this;
    const { title, detail } = this.#alarms.describe(alarm);
    const facts = [alarm.raised && timeText(alarm.raised, language), detail].filter(Boolean);
    return html`${renderPriority(alarm, language)}
      <b class="message truncate" title=${title}>${title}</b>
      <p class="facts truncate small">
        ${this.localize(STATE_WORDS[alarm.state])}
        ${renderStateNotes(alarm, this.#alarms, language)}
        <span class="muted">${facts.map((fact) => ` · ${fact}`).join('')}</span>
      </p>`;
  }

  /** A truncated message can be acknowledged only from the pop-up, which shows all of it. */
  #renderButton(alarm: Alarm): TemplateResult {
    if (this.#overflow.isTruncated && alarm.needsAcknowledging) {
      const openPopup = () => {
        this.#inPopup = alarm;
      };
      return this.#buttons.render(alarm, { label: 'Read', action: openPopup });
    }
    return this.#buttons.renderAcknowledge(alarm);
  }

  #renderPopup(alarm: Alarm): TemplateResult {
    return html`<div popover role="dialog" aria-labelledby="whole" @toggle=${this.#onPopupToggle}>
      <p id="whole">${this.#titleOf(alarm)}</p>
      ${this.#buttons.renderAcknowledge(alarm)}
    </div>`;
  }

  #onPopupToggle({ newState }: ToggleEvent): void {
    if (newState === 'open') {
      this.renderRoot.querySelector<HTMLElement>('[popover] button')?.focus();
    } else {
      this.#inPopup = undefined;
      this.requestUpdate();
    }
  }

  #titleOf(alarm: Alarm): string {
    return this.#alarms.describe(alarm).title;
  }

  /** While the pointer is over the banner, the alarm that is shown stays until it is acknowledged. */
  #chooseAlarm(mostUrgent: Alarm | undefined): Alarm | undefined {
    const rows = mostUrgent ? [mostUrgent] : [];
    const [locked] = this.#orderLock.arrange(rows);
    if (locked === mostUrgent || (locked?.needsAcknowledging && !locked.gone)) return locked;
    this.#orderLock.reset();
    this.#orderLock.arrange(rows);
    return mostUrgent;
  }

  /** Sets the next alert for screen readers, if any alarms have not been announced yet. */
  #updateAlert(current: readonly Alarm[]): void {
    const unacknowledged = current.filter((alarm) => alarm.needsAcknowledging);
    const [first, ...more] = unacknowledged.filter((alarm) => !this.#announced.has(alarm));
    if (!first) return;
    const allowedAt = this.#alert.time + ALERT_INTERVAL;
    if (now() < allowedAt) return this.#alertTimer.start(allowedAt);
    const priority = message(PRIORITY_LOOKS[first.priority].word);
    let text = `${this.localize(message('{priority} priority', { priority }))}: ${this.#titleOf(first)}`;
    if (more.length) text += `, ${this.localize(message('and {n} more', { n: more.length }))}`;
    this.#alert = { text, time: now() };
    this.#announced = new Set(unacknowledged);
  }

  #measureOverflow(): void {
    const element = this.renderRoot.querySelector('.message');
    const previous = this.#overflow;
    const key = `${this.offsetWidth} ${element?.textContent}`;
    // A message may fit beside "Read" but not beside "Acknowledge". To avoid flicker, "Read" stays
    // until the message or the width changes.
    const wasTruncated = previous.isTruncated && key === previous.key;
    const isTruncated = wasTruncated || (!!element && isClipped(element));
    this.#overflow = { isTruncated, key };
    if (isTruncated !== previous.isTruncated) this.requestUpdate();
  }
}
