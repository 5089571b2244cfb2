import type { ReactiveController } from 'lit';
import type { Cancel } from '../../core/clock.js';
import { alarmsOf, type AlarmStore } from '../../data/alarms/alarm-store.js';
import type { Alarm } from '../../data/alarms/alarm.js';
import { TrackedCommand } from '../../data/commands/tracked-command.js';
import { tagService } from '../../data/tags/tag-store.js';
import type { Message } from '../../i18n/message.js';
import { addDisplay, type FailureDisplay, removeDisplay } from '../commands/unseen-failures.js';
import { type AlarmText, describeAlarm } from './alarm-text.js';
import type { PanelElement } from './panel-element.js';

type Attempt = Pick<TrackedCommand, 'status'> & Partial<Pick<TrackedCommand, 'reasonMessage'>>;

export interface AlarmControllerOptions {
  /** Returns the prefix of the tags whose alarms the host shows. By default, the host shows all alarms. */
  readonly area?: () => string;
  /** Called when an alarm of the area has changed. Called with no argument when any alarm may have changed. */
  readonly onChange?: (alarm?: Alarm) => void;
  /**
   * Returns the element in which the host shows `progressOf(alarm)`. When an acknowledgement fails and
   * the operator cannot see that element, the page shows the failure elsewhere.
   */
  readonly progressElement?: (alarm: Alarm) => Element | null;
}

/** Renders a panel whenever an alarm changes, and tracks each acknowledgement to its outcome. */
export class AlarmController implements ReactiveController {
  /** The outcome of the operator's last action. Render it in an element with `role="status"`. */
  announcement = '';
  readonly #host: PanelElement;
  readonly #options: AlarmControllerOptions;
  /** The latest attempt to acknowledge each alarm, until the acknowledgement has taken effect. */
  readonly #attempts = new Map<Alarm, Attempt>();
  #subscription: { store: AlarmStore; cancel: Cancel } | undefined;

  readonly #display: FailureDisplay = {
    elementShowing: (command) => {
      const [alarm] = [...this.#attempts].find(([, attempt]) => attempt === command) ?? [];
      return alarm && this.#options.progressElement?.(alarm);
    },
  };

  constructor(host: PanelElement, options: AlarmControllerOptions = {}) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  hostConnected(): void {
    addDisplay(this.#display);
  }

  hostUpdate(): void {
    const store = this.#store;
    if (store === this.#subscription?.store) return;
    this.#subscription?.cancel();
    this.#subscription = { store, cancel: store.subscribe((alarm) => this.#alarmChanged(alarm)) };
    for (const alarm of [...this.#attempts.keys()]) this.#endAttemptIfDone(alarm);
    this.#options.onChange?.();
  }

  hostDisconnected(): void {
    this.#subscription?.cancel();
    this.#subscription = undefined;
    removeDisplay(this.#display);
  }

  /** The alarms of the area, in whatever state. */
  list(): Alarm[] {
    const area = this.#options.area?.() ?? '';
    return this.#store.list().filter(({ tag }) => tag.startsWith(area));
  }

  /** The texts for an alarm, in the host's language. */
  describe(alarm: Alarm): AlarmText {
    return describeAlarm(alarm, this.#host);
  }

  /** Acknowledges alarms. With a `refusal`, nothing is acknowledged, and `progressOf` gives that reason. */
  acknowledge(alarms: readonly Alarm[], refusal?: Message): void {
    const unacknowledged = alarms.filter((alarm) => alarm.needsAcknowledging);
    // Alarms may share one acknowledge bit of the PLC, which must be written only once.
    const alarmsByAckTag = new Map(unacknowledged.map((alarm) => [alarm.ackTag ?? alarm, alarm]));
    for (const alarm of alarmsByAckTag.values()) this.#acknowledgeOne(alarm, refusal);
    this.#host.requestUpdate();
  }

  /** The progress of an acknowledgement that has not yet taken effect, such as "Acknowledging…". */
  progressOf(alarm: Alarm): string | undefined {
    const attempt = this.#attempts.get(alarm);
    if (!attempt) return undefined;
    const host = this.#host;
    switch (attempt.status) {
      case 'refused':
        return `${host.localize('Not sent')}. ${host.localize(attempt.reasonMessage ?? '')}`;
      case 'pending':
        return host.localize('Acknowledging…');
      case 'unconfirmed':
        return host.localize('Not confirmed');
      default:
        return host.localize('Sent');
    }
  }

  /** Sets `announcement`, and renders the host. */
  announce(text: string): void {
    this.announcement = text;
    this.#host.requestUpdate();
  }

  get #store(): AlarmStore {
    return alarmsOf(this.#host.service(tagService));
  }

  #acknowledgeOne(alarm: Alarm, refusal: Message | undefined): void {
    // A local alarm changes during the call, and only the changes of alarms with an attempt are announced.
    this.#attempts.set(alarm, { status: 'sent' });
    const result = alarm.tryAcknowledge(refusal);
    if (!this.#attempts.has(alarm)) return;
    const attempt =
      result instanceof TrackedCommand
        ? result
        : { status: result.status, reasonMessage: refusal ?? result.reason };
    this.#attempts.set(alarm, attempt);
    const announceOutcome = () => {
      if (this.#attempts.get(alarm) !== attempt) return;
      this.announce(`${this.describe(alarm).message}: ${this.progressOf(alarm)}`);
    };
    if (attempt instanceof TrackedCommand) void attempt.outcome.then(announceOutcome);
    else announceOutcome();
  }

  #alarmChanged(alarm: Alarm): void {
    this.#endAttemptIfDone(alarm);
    if (!alarm.tag.startsWith(this.#options.area?.() ?? '')) return;
    this.#options.onChange?.(alarm);
    this.#host.requestUpdate();
  }

  #endAttemptIfDone(alarm: Alarm): void {
    if (alarm.needsAcknowledging) {
      if (alarm.gone) this.#attempts.delete(alarm);
    } else if (this.#attempts.delete(alarm)) {
      this.announce(`${this.describe(alarm).message}: ${this.#host.localize(outcomeOf(alarm))}`);
    }
  }
}

/** The message id for an alarm that no longer needs acknowledging. */
function outcomeOf({ state }: Alarm): string {
  if (state === 'out-of-service') return 'out of service';
  return state === 'normal' ? 'acknowledged' : state;
}
