import { type Cancel, now, Timer } from '../../core/clock.js';
import { Invalid } from '../../core/convert.js';
import { applyPending, batch, markForUpdate } from '../../core/lifecycle.js';
import { quote } from '../../core/problem.js';
import type { PropsOf, Schema } from '../../core/property.js';
import {
  inEnglish,
  type Localizable,
  type Message,
  message,
  toMessage,
} from '../../i18n/message.js';
import {
  type Connection,
  credentialsService,
  type MessageInfo,
  type Protocol,
} from '../protocol.js';
import { batchTagUpdates } from '../tags/batch-updates.js';
import { type LinkCondition, Source, type SourceProps } from '../tags/source.js';
import { PAGE_LEAVING } from './command-sender.js';
import { CommandTopics } from './encode.js';
import type { TagSubscription } from './tag-subscription.js';
import { keepaliveProperties, type KeepaliveProps, KeepaliveSender } from './keepalive-sender.js';
import { DeviceLiveness } from './device-liveness.js';
import { ReconnectingConnection, type ConnectionOwner } from './reconnecting-connection.js';
import { OverLimit, ReceivedMessage, TOO_LARGE } from './received-message.js';
import { type LivenessSettings, timingProperties } from './settings.js';
import { TopicRouter } from './topic-router.js';

export const linkProperties = {
  ...Source.meta.properties,
  /** The server's address. It may be relative to the page. */
  url: { type: 'string' },
  /** The longest time that a dead link can go unnoticed. With never, the server is not pinged. */
  linkTimeout: { type: 'timeout', default: 8000, min: 100 },
  ...timingProperties,
} as const satisfies Schema;

export type LinkProps = SourceProps & KeepaliveProps & PropsOf<typeof linkProperties>;

/** How long a refusal that names no topic stays in the status. */
const ERROR_DISPLAY_TIME = 60_000;
/** For this long after connecting, a device that has not reported yet leaves the status at `connecting`. */
const GRACE_PERIOD = 15_000;

/** A source that reaches a server over a connection. A subclass provides the protocol. */
export abstract class LinkedSource<P extends LinkProps = LinkProps>
  extends Source<P>
  implements ConnectionOwner
{
  abstract readonly protocol: Protocol;
  readonly transport = new ReconnectingConnection(this);
  readonly topics = new TopicRouter(
    () => this.#keepalive.sendSoon(),
    (names) => this.#clearErrors(names),
  );
  readonly subscriptions = new Set<TagSubscription>();
  readonly commandTopics = new CommandTopics();
  /** The URL that the present connection is for. */
  connectedUrl: string | undefined;
  readonly #keepalive = new KeepaliveSender(this);
  readonly #devices = new Map<string, DeviceLiveness>();
  /** Refusals and lost messages by topic. An error that names no topic is stored under the empty key. */
  readonly #errors = new Map<string, Message>();
  readonly #errorTimer = new Timer(() => this.#clearErrors(['']));
  readonly #gracePeriod = new Timer(() => this.updateStatus());
  #shouldConnect = false;

  get credentials() {
    return this.service(credentialsService);
  }

  /** @internal */
  override get refusal(): undefined {
    return undefined;
  }

  /** Returns the reason why a topic is not valid in this protocol, if there is one. */
  topicMistake?(topic: string): string | undefined;

  override init(): void {
    this.#reconnect();
  }

  override changed(name: string): void {
    if (name === 'url' || name === 'linkTimeout' || this.protocol.properties?.[name])
      this.#reconnectSoon();
    else if (name in keepaliveProperties) queueMicrotask(() => this.#keepalive.sendSoon());
    markForUpdate(this);
  }

  override dispose(): void {
    this.#reconnectSoon();
    this.#errorTimer.stop();
  }

  /** @internal */
  override credentialsChanged(): void {
    void this.transport.reconnectIfLoginChanged();
  }

  /** @internal */
  override faultsChanged(): void {
    if (this.#shouldConnect !== (this.live && !this.fault)) this.#reconnect();
    super.faultsChanged();
  }

  /** Watches whether a device is alive. All tags with equal settings share one `DeviceLiveness`. */
  watchLiveness(
    livenessSettings: LivenessSettings,
    watcher: (died: boolean) => void,
  ): { liveness: DeviceLiveness; cancel: Cancel } {
    const key = JSON.stringify(livenessSettings);
    const liveness =
      this.#devices.get(key) ??
      new DeviceLiveness(livenessSettings, this.topics, () => this.updateStatus());
    if (!this.#devices.has(key)) {
      this.#devices.set(key, liveness);
      if (this.transport.connection) liveness.opened();
      this.updateStatus();
    }
    const uniqueWatcher = (died: boolean) => watcher(died);
    liveness.watchers.add(uniqueWatcher);
    const cancel = () => {
      if (!liveness.watchers.delete(uniqueWatcher) || liveness.watchers.size) return;
      liveness.dispose();
      this.#devices.delete(key);
      this.updateStatus();
    };
    return { liveness, cancel };
  }

  opened(connection: Connection): void {
    this.#gracePeriod.start(now() + GRACE_PERIOD);
    for (const liveness of this.#devices.values()) liveness.opened();
    this.topics.opened(connection);
    this.#keepalive.start();
    this.updateStatus();
  }

  closed(): void {
    this.#gracePeriod.stop();
    this.#keepalive.stop();
    this.#errors.clear();
    this.topics.closed();
    this.#cutOffSubscriptions();
    batch(() => this.#devices.forEach((liveness) => liveness.closed()));
    this.updateStatus();
  }

  healthChanged(): void {
    batchTagUpdates(() =>
      [...this.subscriptions].forEach((subscription) => subscription.updateQuality()),
    );
    this.updateStatus();
  }

  /** @internal */
  override pageLeaving(): boolean {
    return this.transport.endWaits(PAGE_LEAVING);
  }

  receive(topic: string, payload: unknown, info?: MessageInfo): void {
    applyPending();
    if (!this.topics.has(topic)) return;
    if (this.#errors.has(topic)) this.#clearErrors([topic]);
    const received = new ReceivedMessage(payload, info);
    if (received.content instanceof OverLimit) {
      this.report({ code: 'limit', message: `on ${quote(topic)}, ${received.content.reason}` });
    }
    if (this.transport.connection?.relaysCommands && !info?.retained)
      received.mayBeCommand = this.commandTopics.mayBeCommand(topic, received);
    this.topics.deliver(topic, received);
  }

  missed(reason: Localizable): void {
    const code = reason === TOO_LARGE.reason ? 'limit' : 'bad-value';
    this.report({ code, message: inEnglish(reason) });
    this.topics.clearCaches();
    this.#cutOffSubscriptions();
    this.#setError('', message('A message was lost: {reason}', { reason: toMessage(reason) }));
  }

  refuse(refusal: Localizable, topic?: string): void {
    const reason = inEnglish(refusal);
    const shown = topic ? withTopic(refusal, topic) : toMessage(refusal);
    // Reported once for each cause, and not for each of a thousand topics.
    this.report({ code: 'refused', message: inEnglish(shown) }, reason.replace(/\d+/g, ''));
    this.#setError(topic && this.topics.has(topic) ? topic : '', shown);
    if (topic) this.topics.deliver(topic, new ReceivedMessage(new Invalid(reason), { reason }));
  }

  protected override get condition(): LinkCondition {
    const { connection, failure } = this.transport;
    if (!connection)
      return failure ? { state: 'offline', reason: failure } : { state: 'connecting' };
    if (this.transport.health === 'lagging')
      return { state: 'degraded', reason: 'The server is slow to answer.' };
    const devices = [...this.#devices.values()];
    const deviceErrors = devices
      .filter((liveness) => liveness.dead)
      .map(({ problem }) => problem!.reason);
    const [error, ...more] = [...deviceErrors, ...this.#errors.values()];
    if (error) {
      return {
        state: 'degraded',
        reason: more.length
          ? message('{reason} (And {n} more.)', { reason: error, n: more.length })
          : error,
      };
    }
    const reason = devices.find((liveness) => !liveness.alive)?.problem?.reason;
    if (!reason) return { state: 'online' };
    return { state: this.#gracePeriod.running ? 'connecting' : 'degraded', reason };
  }

  /** The tags go stale at once. The connection stays open until a held button has sent its release. */
  #reconnectSoon(): void {
    this.closed();
    queueMicrotask(() => this.#reconnect());
  }

  #reconnect(): void {
    this.connectedUrl = this.props.url;
    this.#shouldConnect = this.live && !this.fault;
    this.transport.restart(this.#shouldConnect);
  }

  /** Called when values may have been missed. */
  #cutOffSubscriptions(): void {
    for (const subscription of [...this.subscriptions]) subscription.cutOff();
  }

  #setError(topic: string, reason: Message): void {
    this.#errors.set(topic, reason);
    if (!topic) this.#errorTimer.start(now() + ERROR_DISPLAY_TIME);
    this.updateStatus();
  }

  #clearErrors(topics: string[]): void {
    for (const topic of topics) this.#errors.delete(topic);
    this.updateStatus();
  }
}

/** Puts the topic in front of a refusal. A built-in refusal has a separate phrase that includes the topic. */
function withTopic(refusal: Localizable, name: string): Message {
  const topic = quote(name);
  if (typeof refusal === 'string')
    return message('{topic}: {reason}', { topic, reason: message(refusal) });
  return message(`{topic}: ${refusal.id}`, { ...refusal.parameters, topic });
}
