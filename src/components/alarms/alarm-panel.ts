import { css, html, nothing, type TemplateResult } from 'lit';
import type { PropsOf } from '../../core/property.js';
import type { Alarm } from '../../data/alarms/alarm.js';
import type { AlarmController } from '../../kit/panel/alarm-controller.js';
import { icon } from '../../kit/panel/icon.js';
import { ignoreRepeat } from '../../kit/panel/keys.js';
import { OperatorController } from '../../kit/panel/operator-controller.js';
import type { PanelElement } from '../../kit/panel/panel-element.js';
import type { RowOrderLock } from '../../kit/panel/row-order-lock.js';

/** The properties that the list and the banner share. */
export const alarmPanelProperties = {
  /** The accessible name. By default, Alarms. */
  label: { type: 'text', default: '', cosmetic: true },
  /** Shows only the alarms of tags whose names start with this text. */
  area: { type: 'string', default: '' },
  /** The access level that acknowledging and shelving need. */
  level: { type: 'number', default: 0 },
  /** The access level that acknowledging needs, if it differs from `level`. */
  ackLevel: { type: 'number' },
} as const;

type AlarmPanel = PanelElement & PropsOf<typeof alarmPanelProperties>;

/** Declarations that wrap a message, and truncate it after two lines. */
export const twoLines = css`
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  white-space: normal;
  overflow-wrap: anywhere;
`;

export const alarmPanelStyles = css`
  :host {
    position: relative;
    border-radius: 8px;
    background: var(--_surface);
    container-type: inline-size;
  }
  .priority {
    display: flex;
    gap: 6px;
    align-items: center;
    font-weight: 600;
  }
  .small {
    font-size: 12px;
  }
`;

interface ButtonOptions {
  /** The id of the message that is the button's label. */
  readonly label: string;
  /** Undefined while the button has nothing to do. The button is still rendered, so that it keeps the focus. */
  readonly action: (() => void) | undefined;
  /** The access level that the action needs. A locked button still runs its action, which says why it is refused. */
  readonly level?: number;
  readonly tabbable?: boolean;
}

/** Renders the buttons that act on one alarm, and ignores clicks that were aimed at another alarm. */
export class AlarmButtons {
  readonly operator: OperatorController;

  constructor(
    readonly host: AlarmPanel,
    readonly alarms: AlarmController,
    readonly orderLock: RowOrderLock<Alarm>,
  ) {
    this.operator = new OperatorController(host);
  }

  get acknowledgeLevel(): number {
    return this.host.ackLevel ?? this.host.level;
  }

  acknowledge(alarms: readonly Alarm[]): void {
    this.alarms.acknowledge(alarms, this.operator.refusalFor(this.acknowledgeLevel));
  }

  renderAcknowledge(alarm: Alarm, tabbable?: boolean): TemplateResult {
    return this.render(alarm, {
      label: 'Acknowledge',
      action: alarm.needsAcknowledging ? () => this.acknowledge([alarm]) : undefined,
      level: this.acknowledgeLevel,
      tabbable,
    });
  }

  render(alarm: Alarm, options: ButtonOptions): TemplateResult {
    const { label, action, level = -Infinity, tabbable = true } = options;
    const { host } = this;
    const lock = action && this.operator.lockFor(level);
    const onClick = (event: MouseEvent) => {
      if (!action || !this.operator.isIntended(event)) return;
      if (this.orderLock.movedUnderFinger(alarm, event)) {
        this.alarms.announce(host.localize('The alarms have just moved. Touch again.'));
      } else {
        action();
      }
      host.requestUpdate();
    };
    return html`<button
      type="button"
      tabindex=${tabbable ? 0 : -1}
      aria-label="${host.localize(label)} ${this.alarms.describe(alarm).title}"
      aria-disabled=${!action || !!lock}
      title=${lock ? host.localize(lock) : nothing}
      @click=${onClick}
      @keydown=${ignoreRepeat}
    >
      ${lock ? icon('lock') : nothing} ${host.localize(label)}
    </button>`;
  }
}
