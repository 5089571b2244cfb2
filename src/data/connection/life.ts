import { type Cancel, now, Timer } from '../../core/clock.js';
import { Invalid, toBoolean } from '../../core/convert.js';
import { batch } from '../../core/lifecycle.js';
import { quote } from '../../core/problem.js';
import { type Message, message } from '../../i18n/message.js';
import { Freshness } from '../tags/freshness.js';
import { latestOrder, type ReceivedMessage } from './message.js';
import { toFilter, toPath } from './path-syntax.js';
import { type Filter, follow, isFilter, type Path } from './path.js';
import type { Proof } from './settings.js';
import type { Listener, Topics } from './topics.js';

/** How long a retained status is believed with nothing live beside it. A broker may have kept it through a crash. */
const RETAINED_BELIEVED = 60_000;

/** Why a device is not known to be alive. */
export interface DeviceProblem {
  /** With the topic and the cause, for the link status and the audit. */
  readonly reason: Message;
  /** Short enough to stand under a button. */
  readonly summary: string;
}

/** Whether a device is alive, by its status, its heartbeat or both. */
export class Life {
  readonly watchers = new Set<(died: boolean) => void>();
  /** Messages up to this one came before it last died. */
  diedAt = 0;
  /** True once nothing but retained messages has come from the device for too long. */
  onlyRetained = false;
  #heardLive = false;
  readonly #liveMessageDue = new Timer(() => this.#setOnlyRetained(true));
  /** For each sign that is asked for: true, why it failed, or nothing while it is unknown. */
  readonly #signs = new Map<string, true | Message | undefined>();
  readonly #listening: Cancel[] = [];
  readonly #statusPath: Path | undefined;
  readonly #beats = new Freshness(() =>
    this.#note('heartbeat', message('its heartbeat has stopped.')),
  );

  constructor(
    readonly proof: Proof,
    topics: Topics,
    readonly onChange: () => void,
  ) {
    const { statusTopic, statusPath, heartbeatTopic } = proof;
    if (statusTopic) this.#signs.set('status', undefined);
    if (heartbeatTopic) this.#signs.set('heartbeat', undefined);
    this.#statusPath = statusPath ? (toPath(statusPath) as Path) : undefined;
    const listen = (topic: string, hear: Listener, hasFilter = false) => {
      const match = proof.shared?.topic === topic && (toFilter(proof.shared.match) as Filter);
      const ifOwn: Listener = (received, isNews) =>
        (!match || received.passes(match)) && hear(received, isNews);
      this.#listening.push(topics.listen(topic, ifOwn, hasFilter || !!match));
    };
    if (statusTopic) listen(statusTopic, this.#hearStatus, this.#statusPath?.some(isFilter));
    if (heartbeatTopic) listen(heartbeatTopic, this.#hearBeat);
  }

  get alive(): boolean {
    for (const sign of this.#signs.values()) if (sign !== true) return false;
    return true;
  }

  get dead(): boolean {
    return this.#cause !== undefined;
  }

  /** Why it is not known to be alive. */
  get problem(): DeviceProblem | undefined {
    if (this.alive) return undefined;
    const topic = quote(this.proof.statusTopic ?? this.proof.heartbeatTopic);
    const cause = this.#cause;
    if (cause === undefined) {
      const reason = message('The device at {topic} has given no sign of life yet.', { topic });
      return { reason, summary: 'The device has given no sign of life yet.' };
    }
    const reason = message('The device at {topic} is offline: {reason}', { topic, reason: cause });
    return { reason, summary: 'The device is offline.' };
  }

  /** From now on, silence means something. */
  opened(): void {
    const { heartbeatTopic, heartbeatTimeout } = this.proof;
    if (heartbeatTopic && !this.#signs.get('heartbeat'))
      this.#beats.expect(now(), heartbeatTimeout);
  }

  /** Called for each message from the device that is not a retained one. */
  heardLive(): void {
    if (this.#heardLive) return;
    this.#heardLive = true;
    this.#liveMessageDue.stop();
    this.#setOnlyRetained(false);
  }

  closed(): void {
    this.#heardLive = false;
    this.#liveMessageDue.stop();
    this.#beats.stop();
    for (const sign of this.#signs.keys()) this.#note(sign, undefined);
  }

  dispose(): void {
    this.#liveMessageDue.stop();
    this.#beats.stop();
    for (const cancel of this.#listening) cancel();
  }

  get #cause(): Message | undefined {
    for (const sign of this.#signs.values()) if (typeof sign === 'object') return sign;
    return undefined;
  }

  readonly #hearStatus = (received: ReceivedMessage): boolean => {
    const { statusValue } = this.proof;
    const said = this.#statusPath ? follow(received.json, this.#statusPath) : received.content;
    if (said === undefined) return false;
    const word = typeof said === 'object' ? '' : `${said as string}`.replace(/^"(.*)"$/, '$1');
    const wanted = statusValue ?? (toBoolean(word) === true ? word : 'online');
    const cause =
      said instanceof Invalid
        ? message(said.reason)
        : message('its status is {status}.', { status: quote(said) });
    if (!received.info.retained) this.heardLive();
    else if (!this.#heardLive) this.#liveMessageDue.start(received.arrived + RETAINED_BELIEVED);
    this.#note('status', word.trim().toLowerCase() === wanted.toLowerCase() || cause);
    return true;
  };

  readonly #hearBeat = ({ info, arrived }: ReceivedMessage): void => {
    if (info.reason) return this.#note('heartbeat', message(info.reason));
    if (info.retained) return;
    this.heardLive();
    this.#beats.expect(arrived, this.proof.heartbeatTimeout);
    this.#note('heartbeat', !this.#beats.overdue || undefined);
  };

  #note(sign: string, state: true | Message | undefined): void {
    const died = typeof state === 'object';
    if (state === this.#signs.get(sign) && !died) return;
    this.#signs.set(sign, state);
    if (died) this.diedAt = latestOrder();
    this.#tell(died);
  }

  #setOnlyRetained(onlyRetained: boolean): void {
    if (onlyRetained === this.onlyRetained) return;
    this.onlyRetained = onlyRetained;
    this.#tell(false);
  }

  #tell(died: boolean): void {
    // As one change, since each tag is declared anew.
    batch(() => [...this.watchers].forEach((watcher) => watcher(died)));
    this.onChange();
  }
}
