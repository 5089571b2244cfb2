import { type Cancel, now, Timer } from '../../core/clock.js';
import { Invalid, toBoolean } from '../../core/convert.js';
import { batch } from '../../core/lifecycle.js';
import { quote } from '../../core/problem.js';
import { type Message, message } from '../../i18n/message.js';
import { StaleTimer } from '../tags/staleness.js';
import { latestOrder, type ReceivedMessage } from './received-message.js';
import { toFilter, toPath } from './path-syntax.js';
import { type Filter, valueAt, isFilter, type Path } from './path.js';
import type { LivenessSettings } from './settings.js';
import type { Listener, TopicRouter } from './topic-router.js';

/** How long a retained status is trusted with no live message. A broker may have kept that status through a crash. */
const RETAINED_STATUS_TIMEOUT = 60_000;

/** Why a device is not known to be alive. */
export interface DeviceProblem {
  /** The full reason, with the topic and the cause, for the link status and the audit log. */
  readonly reason: Message;
  /** A reason that is short enough to fit under a button. */
  readonly summary: string;
}

/** Whether a device is alive, by its status, its heartbeat or both. */
export class DeviceLiveness {
  readonly watchers = new Set<(died: boolean) => void>();
  /** The `order` of the last message that arrived before the device last went offline. */
  diedAtOrder = 0;
  /** True once nothing but retained messages has come from the device for too long. */
  onlyRetained = false;
  #hasLiveMessage = false;
  readonly #retainedStatusTimer = new Timer(() => this.#setOnlyRetained(true));
  /**
   * The state of the status and of the heartbeat, if configured: true if alive, a message if failed, and
   * `undefined` while unknown.
   */
  readonly #signals = new Map<string, true | Message | undefined>();
  readonly #cancels: Cancel[] = [];
  readonly #statusPath: Path | undefined;
  readonly #heartbeatTimer = new StaleTimer(() =>
    this.#setSignal('heartbeat', message('its heartbeat has stopped.')),
  );

  constructor(
    readonly settings: LivenessSettings,
    topics: TopicRouter,
    readonly onChange: () => void,
  ) {
    const { statusTopic, statusPath, heartbeatTopic } = settings;
    if (statusTopic) this.#signals.set('status', undefined);
    if (heartbeatTopic) this.#signals.set('heartbeat', undefined);
    this.#statusPath = statusPath ? (toPath(statusPath) as Path) : undefined;
    const listen = (topic: string, listener: Listener, hasFilter = false) => {
      const match = settings.shared?.topic === topic && (toFilter(settings.shared.match) as Filter);
      const listenerForDevice: Listener = (received, isNew) =>
        (!match || received.passes(match)) && listener(received, isNew);
      this.#cancels.push(topics.listen(topic, listenerForDevice, hasFilter || !!match));
    };
    if (statusTopic) listen(statusTopic, this.#onStatus, this.#statusPath?.some(isFilter));
    if (heartbeatTopic) listen(heartbeatTopic, this.#onHeartbeat);
  }

  get alive(): boolean {
    for (const signal of this.#signals.values()) if (signal !== true) return false;
    return true;
  }

  get dead(): boolean {
    return this.#cause !== undefined;
  }

  /** Why the device is not known to be alive. */
  get problem(): DeviceProblem | undefined {
    if (this.alive) return undefined;
    const topic = quote(this.settings.statusTopic ?? this.settings.heartbeatTopic);
    const cause = this.#cause;
    if (cause === undefined) {
      const reason = message('The device at {topic} has given no sign of life yet.', { topic });
      return { reason, summary: 'The device has given no sign of life yet.' };
    }
    const reason = message('The device at {topic} is offline: {reason}', { topic, reason: cause });
    return { reason, summary: 'The device is offline.' };
  }

  /** Called when the connection has opened. From now on, a missing heartbeat means that the device is offline. */
  opened(): void {
    const { heartbeatTopic, heartbeatTimeout } = this.settings;
    if (heartbeatTopic && !this.#signals.get('heartbeat'))
      this.#heartbeatTimer.expect(now(), heartbeatTimeout);
  }

  /** Called for each message from the device that is not retained. */
  recordLiveMessage(): void {
    if (this.#hasLiveMessage) return;
    this.#hasLiveMessage = true;
    this.#retainedStatusTimer.stop();
    this.#setOnlyRetained(false);
  }

  closed(): void {
    this.#hasLiveMessage = false;
    this.#retainedStatusTimer.stop();
    this.#heartbeatTimer.stop();
    for (const signal of this.#signals.keys()) this.#setSignal(signal, undefined);
  }

  dispose(): void {
    this.#retainedStatusTimer.stop();
    this.#heartbeatTimer.stop();
    for (const cancel of this.#cancels) cancel();
  }

  get #cause(): Message | undefined {
    for (const signal of this.#signals.values()) if (typeof signal === 'object') return signal;
    return undefined;
  }

  readonly #onStatus = (received: ReceivedMessage): boolean => {
    const { statusValue } = this.settings;
    const status = this.#statusPath ? valueAt(received.json, this.#statusPath) : received.content;
    if (status === undefined) return false;
    const word = typeof status === 'object' ? '' : `${status as string}`.replace(/^"(.*)"$/, '$1');
    const onlineWord = statusValue ?? (toBoolean(word) === true ? word : 'online');
    const cause =
      status instanceof Invalid
        ? message(status.reason)
        : message('its status is {status}.', { status: quote(status) });
    if (!received.info.retained) this.recordLiveMessage();
    else if (!this.#hasLiveMessage)
      this.#retainedStatusTimer.start(received.arrived + RETAINED_STATUS_TIMEOUT);
    this.#setSignal('status', word.trim().toLowerCase() === onlineWord.toLowerCase() || cause);
    return true;
  };

  readonly #onHeartbeat = ({ info, arrived }: ReceivedMessage): void => {
    if (info.reason) return this.#setSignal('heartbeat', message(info.reason));
    if (info.retained) return;
    this.recordLiveMessage();
    this.#heartbeatTimer.expect(arrived, this.settings.heartbeatTimeout);
    this.#setSignal('heartbeat', !this.#heartbeatTimer.overdue || undefined);
  };

  #setSignal(signal: string, state: true | Message | undefined): void {
    const died = typeof state === 'object';
    if (state === this.#signals.get(signal) && !died) return;
    this.#signals.set(signal, state);
    if (died) this.diedAtOrder = latestOrder();
    this.#notify(died);
  }

  #setOnlyRetained(onlyRetained: boolean): void {
    if (onlyRetained === this.onlyRetained) return;
    this.onlyRetained = onlyRetained;
    this.#notify(false);
  }

  #notify(died: boolean): void {
    // One batch, since each of the device's tags is declared again.
    batch(() => [...this.watchers].forEach((watcher) => watcher(died)));
    this.onChange();
  }
}
