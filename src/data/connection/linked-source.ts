import { type Cancel, now, Timer } from '../../core/clock.js';
import { Invalid } from '../../core/convert.js';
import { batch, touch } from '../../core/lifecycle.js';
import { applyPending } from '../../core/pending.js';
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
import { asOneMoment } from '../tags/moment.js';
import { type LinkCondition, Source, type SourceProps } from '../tags/source.js';
import { PAGE_LEAVING } from './command-sender.js';
import { CommandTopics } from './command-topics.js';
import type { Feed } from './feed.js';
import { keepaliveProperties, type KeepaliveProps, KeepaliveSender } from './keepalive-sender.js';
import { Life } from './life.js';
import { Line, type LineOwner } from './line.js';
import { ReceivedMessage, OverLimit, TOO_LARGE } from './message.js';
import { type Proof, timing } from './settings.js';
import { Topics } from './topics.js';

export const linkProperties = {
  ...Source.meta.properties,
  /** The server's address. It may be relative to the page. */
  url: { type: 'string' },
  /** The longest that a dead link goes unnoticed. With never, it is not pinged at all. */
  linkTimeout: { type: 'timeout', default: 8000, min: 100 },
  ...timing,
} as const satisfies Schema;

export type LinkProps = SourceProps & KeepaliveProps & PropsOf<typeof linkProperties>;

/** How long a refusal that is about no topic stays in the status. */
const TROUBLE_SHOWN = 60_000;
/** For this long after connecting, a device that has given no sign of life is no cause for concern. */
const GREETING = 15_000;

/** A source at the other end of a connection. A subclass gives the protocol. */
export abstract class LinkedSource<P extends LinkProps = LinkProps>
  extends Source<P>
  implements LineOwner
{
  abstract readonly protocol: Protocol;
  readonly line = new Line(this);
  readonly topics = new Topics(
    () => this.#keepalive.sendSoon(),
    (names) => this.#forgive(names),
  );
  readonly feeds = new Set<Feed>();
  readonly commandTopics = new CommandTopics();
  /** The address that the line is for. */
  dialled: string | undefined;
  readonly #keepalive = new KeepaliveSender(this);
  readonly #lives = new Map<string, Life>();
  /** By topic, and under the empty name for the rest. */
  readonly #troubles = new Map<string, Message>();
  readonly #troubleTimer = new Timer(() => this.#forgive(['']));
  readonly #greeting = new Timer(() => this.updateStatus());
  #dialling = false;

  get credentials() {
    return this.service(credentialsService);
  }

  /** @internal */
  override get refusal(): undefined {
    return undefined;
  }

  /** Says why the protocol can't carry a topic, if so. */
  topicMistake?(topic: string): string | undefined;

  override init(): void {
    this.#redial();
  }

  override changed(name: string): void {
    if (name === 'url' || name === 'linkTimeout' || this.protocol.properties?.[name])
      this.#redialSoon();
    else if (name in keepaliveProperties) queueMicrotask(() => this.#keepalive.sendSoon());
    touch(this);
  }

  override dispose(): void {
    this.#redialSoon();
    this.#troubleTimer.stop();
  }

  /** @internal */
  override credentialsChanged(): void {
    void this.line.reviewLogin();
  }

  /** @internal */
  override faultsChanged(): void {
    if (this.#dialling !== (this.live && !this.fault)) this.#redial();
    super.faultsChanged();
  }

  /** Follows a device's life. All tags with the same proof share that. */
  watchLife(proof: Proof, watcher: (died: boolean) => void): { life: Life; cancel: Cancel } {
    const key = JSON.stringify(proof);
    const life = this.#lives.get(key) ?? new Life(proof, this.topics, () => this.updateStatus());
    if (!this.#lives.has(key)) {
      this.#lives.set(key, life);
      if (this.line.connection) life.opened();
      this.updateStatus();
    }
    const own = (died: boolean) => watcher(died);
    life.watchers.add(own);
    const cancel = () => {
      if (!life.watchers.delete(own) || life.watchers.size) return;
      life.dispose();
      this.#lives.delete(key);
      this.updateStatus();
    };
    return { life, cancel };
  }

  opened(connection: Connection): void {
    this.#greeting.start(now() + GREETING);
    for (const life of this.#lives.values()) life.opened();
    this.topics.opened(connection);
    this.#keepalive.start();
    this.updateStatus();
  }

  closed(): void {
    this.#greeting.stop();
    this.#keepalive.stop();
    this.#troubles.clear();
    this.topics.closed();
    this.#cutOffFeeds();
    batch(() => this.#lives.forEach((life) => life.closed()));
    this.updateStatus();
  }

  healthChanged(): void {
    asOneMoment(() => [...this.feeds].forEach((feed) => feed.trustChanged()));
    this.updateStatus();
  }

  /** @internal */
  override pageLeaving(): boolean {
    return this.line.endWaits(PAGE_LEAVING);
  }

  receive(topic: string, payload: unknown, info?: MessageInfo): void {
    applyPending();
    if (!this.topics.has(topic)) return;
    if (this.#troubles.has(topic)) this.#forgive([topic]);
    const received = new ReceivedMessage(payload, info);
    if (received.content instanceof OverLimit) {
      this.report({ code: 'limit', message: `on ${quote(topic)}, ${received.content.reason}` });
    }
    if (this.line.connection?.relaysCommands && !info?.retained)
      received.mayBeCommand = this.commandTopics.mayCarry(topic, received);
    this.topics.deliver(topic, received);
  }

  missed(reason: Localizable): void {
    const code = reason === TOO_LARGE.reason ? 'limit' : 'bad-value';
    this.report({ code, message: inEnglish(reason) });
    this.topics.forgetMessages();
    this.#cutOffFeeds();
    this.#complain('', message('A message was lost: {reason}', { reason: toMessage(reason) }));
  }

  refuse(refusal: Localizable, topic?: string): void {
    const reason = inEnglish(refusal);
    const shown = topic ? withTopic(refusal, topic) : toMessage(refusal);
    // Once for each cause, and not for each of a thousand topics.
    this.report({ code: 'refused', message: inEnglish(shown) }, reason.replace(/\d+/g, ''));
    this.#complain(topic && this.topics.has(topic) ? topic : '', shown);
    if (topic) this.topics.deliver(topic, new ReceivedMessage(new Invalid(reason), { reason }));
  }

  protected override get condition(): LinkCondition {
    const { connection, failure } = this.line;
    if (!connection)
      return failure ? { state: 'offline', reason: failure } : { state: 'connecting' };
    if (this.line.health === 'lagging')
      return { state: 'degraded', reason: 'The server is slow to answer.' };
    const lives = [...this.#lives.values()];
    const dead = lives.filter((life) => life.dead).map(({ problem }) => problem!.reason);
    const [trouble, ...more] = [...dead, ...this.#troubles.values()];
    if (trouble) {
      return {
        state: 'degraded',
        reason: more.length
          ? message('{reason} (And {n} more.)', { reason: trouble, n: more.length })
          : trouble,
      };
    }
    const reason = lives.find((life) => !life.alive)?.problem?.reason;
    if (!reason) return { state: 'online' };
    return { state: this.#greeting.running ? 'connecting' : 'degraded', reason };
  }

  /** Its tags are cut off at once. The connection lasts until a held button has sent its release. */
  #redialSoon(): void {
    this.closed();
    queueMicrotask(() => this.#redial());
  }

  #redial(): void {
    this.dialled = this.props.url;
    this.line.restart((this.#dialling = this.live && !this.fault));
  }

  /** Called when values may have been missed. */
  #cutOffFeeds(): void {
    for (const feed of [...this.feeds]) feed.cutOff();
  }

  #complain(topic: string, reason: Message): void {
    this.#troubles.set(topic, reason);
    if (!topic) this.#troubleTimer.start(now() + TROUBLE_SHOWN);
    this.updateStatus();
  }

  #forgive(topics: string[]): void {
    for (const topic of topics) this.#troubles.delete(topic);
    this.updateStatus();
  }
}

/** Puts the topic in front of a refusal. A built-in refusal has a phrase of its own for this. */
function withTopic(refusal: Localizable, name: string): Message {
  const topic = quote(name);
  if (typeof refusal === 'string')
    return message('{topic}: {reason}', { topic, reason: message(refusal) });
  return message(`{topic}: ${refusal.id}`, { ...refusal.parameters, topic });
}
