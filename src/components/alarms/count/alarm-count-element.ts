import { css, html, nothing, type TemplateResult } from 'lit';
import { formatNumber } from '../../../i18n/format-number.js';
import { message } from '../../../i18n/message.js';
import { AlarmController } from '../../../kit/panel/alarm-controller.js';
import { BlinkController } from '../../../kit/panel/blink-controller.js';
import { icon } from '../../../kit/panel/icon.js';
import { LinkController } from '../../../kit/panel/link-controller.js';
import { PanelElement } from '../../../kit/panel/panel-element.js';
import { baseStyles } from '../../../kit/panel/styles.js';
import { alarmPanelProperties } from '../alarm-panel.js';
import { FILTERS, ORDERS } from '../order.js';
import { countsOf, isActive, PRIORITY_LOOKS } from '../templates.js';

const properties = {
  /** The start of the accessible name. By default, Alarms. */
  label: alarmPanelProperties.label,
  /** Counts only the alarms of tags whose names start with this text. */
  area: alarmPanelProperties.area,
};

const styles = css`
  :host {
    display: inline-block;
    vertical-align: middle;
  }
  .count {
    display: flex;
    gap: 4px;
    align-items: center;
    justify-content: center;
    /* Room for an icon and a digit, so that a menu does not shift when an alarm comes. */
    min-width: 3.2em;
    height: 24px;
    padding: 0 6px;
    border: 1px solid transparent;
    border-radius: 12px;
    background: var(--_surface);
    font-weight: 600;
    white-space: nowrap;
  }
  .count.unacknowledged {
    border-color: currentColor;
  }
  .count > span {
    display: flex;
    gap: 4px;
    align-items: center;
  }
`;

/**
 * The number of current alarms in an area, with the shape of the most urgent, for a menu. The count blinks until all are
 * acknowledged. It shows a question mark while any alarm cannot be checked, and then never shows a zero.
 *
 * @tag cgi-alarm-count
 * @csspart count - The badge.
 * @fires {CustomEvent<Problem>} cgi-error - There is a mistake in an attribute.
 */
export class AlarmCountElement extends PanelElement.with({ properties }) {
  static override styles = [baseStyles, styles];

  readonly #alarms = new AlarmController(this, { area: () => this.area });
  readonly #links = new LinkController(this);

  constructor() {
    super();
    new BlinkController(this);
  }

  protected override render(): TemplateResult {
    const { language } = this;
    const alarms = this.#alarms.list();
    const current = alarms.filter(FILTERS.current.test);
    const active = current.filter(isActive);
    const [worst] = (active.length ? active : current).toSorted(ORDERS.priority);
    const look = worst && PRIORITY_LOOKS[worst.priority];
    const needsAcknowledging = current.some((alarm) => alarm.needsAcknowledging);
    const hasMissingTags = this.#links.list().some((link) => link.hasMissingTags);
    // With no alarms declared, the area may be misspelt, or its tags may not have loaded.
    const isUnknown = hasMissingTags || !alarms.length || alarms.some(FILTERS.unchecked.test);
    const { counts, unchecked } = countsOf(alarms, language);
    const words = [
      look && this.localize(message('{priority} priority', { priority: message(look.word) })),
      ...(hasMissingTags && !current.length ? [] : counts),
      unchecked,
      hasMissingTags && this.localize('A tag list has not loaded.'),
    ];
    const name = `${this.labelOf() || this.localize('Alarms')}: ${words.filter(Boolean).join(', ')}`;
    const color = look && active.length ? look.color : 'muted';
    const number = html`<span class=${needsAcknowledging ? 'blink' : ''}
      >${look ? icon(look.shape) : nothing}${formatNumber(current.length, 0, language)}</span
    >`;
    return html`<span
      class="count ${color} ${needsAcknowledging ? 'unacknowledged' : ''}"
      part="count"
      role="img"
      aria-label=${name}
      title=${name}
      >${look || !isUnknown ? number : nothing}${isUnknown ? html`<span class="quality">${icon('question')}</span>` : nothing}</span
    >`;
  }
}
