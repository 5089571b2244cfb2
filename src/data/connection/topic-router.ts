import type { Cancel } from '../../core/clock.js';
import type { Connection } from '../protocol.js';
import { batchTagUpdates } from '../tags/batch-updates.js';
import type { ReceivedMessage } from './received-message.js';

/** `isNew` is false for a cached or retained message. Returns false for a message that is about other tags. */
export type Listener = (message: ReceivedMessage, isNew: boolean) => boolean | void;

interface Topic {
  readonly listeners: Set<Listener>;
  readonly cache: MessageCache;
  subscribed: boolean;
}

/** Keeps a connection subscribed to the topics that have listeners, and delivers their messages. */
export class TopicRouter {
  readonly #topics = new Map<string, Topic>();
  readonly #changedTopics = new Set<string>();
  #connection: Connection | undefined;

  constructor(
    readonly onSubscribe: () => void,
    readonly onUnsubscribe: (names: string[]) => void,
  ) {}

  /** A selective listener picks messages by their values, and not only by their fields. */
  listen(name: string, listener: Listener, isSelective = false): Cancel {
    const topic = this.#topics.get(name) ?? {
      listeners: new Set(),
      cache: new MessageCache(),
      subscribed: false,
    };
    this.#topics.set(name, topic);
    topic.listeners.add(listener);
    this.#scheduleUpdate(name);
    const { cache } = topic;
    if (isSelective) cache.selectiveListeners++;
    for (const message of cache.newestFirst(isSelective))
      if (listener(message, false) !== false) break;
    return () => {
      if (topic.listeners.delete(listener) && isSelective) cache.selectiveListeners--;
      this.#scheduleUpdate(name);
    };
  }

  has(name: string): boolean {
    return this.#topics.has(name);
  }

  latest(name: string): ReceivedMessage | undefined {
    return this.#topics.get(name)?.cache.latest;
  }

  deliver(name: string, message: ReceivedMessage): void {
    const topic = this.#topics.get(name);
    if (!topic) return;
    const { listeners, cache } = topic;
    const { retained, arrived } = message.info;
    // A broker may send a retained message after a newer, live one.
    if (retained && cache.latest && !cache.latest.info.retained) return;
    cache.add(message);
    batchTagUpdates(() => {
      // A listener may close the connection, which clears the cache.
      for (const listener of listeners)
        if (cache.latest) listener(message, !retained && arrived === undefined);
    });
    message.dropParsed();
  }

  opened(connection: Connection): void {
    this.#connection = connection;
    for (const name of this.#topics.keys()) this.#changedTopics.add(name);
    this.#update();
  }

  closed(): void {
    this.#connection = undefined;
    for (const topic of this.#topics.values()) topic.subscribed = false;
    this.clearCaches();
  }

  clearCaches(): void {
    for (const topic of this.#topics.values()) topic.cache.clear();
  }

  /** Changes are batched into one request. A listener that is only replaced then causes no request. */
  #scheduleUpdate(name: string): void {
    if (!this.#changedTopics.size) queueMicrotask(() => this.#update());
    this.#changedTopics.add(name);
  }

  #update(): void {
    const added: string[] = [];
    const removed: string[] = [];
    const connection = this.#connection;
    for (const name of this.#changedTopics) {
      const topic = this.#topics.get(name)!;
      if (!topic.listeners.size) {
        this.#topics.delete(name);
        if (topic.subscribed) removed.push(name);
      } else if (connection && !topic.subscribed) {
        topic.subscribed = true;
        added.push(name);
      }
    }
    this.#changedTopics.clear();
    if (added.length) connection?.subscribe?.(added);
    if (added.length) this.onSubscribe();
    if (removed.length) connection?.unsubscribe?.(removed);
    if (removed.length) this.onUnsubscribe(removed);
  }
}

const MAX_CACHED = 32;

/** The latest message of each shape on a topic, for a tag that subscribes later. */
class MessageCache {
  latest: ReceivedMessage | undefined;
  /**
   * How many listeners select messages by their values. For them, one message does not replace another of
   * its shape.
   */
  selectiveListeners = 0;
  readonly #messages = new Map<string | number, ReceivedMessage>();
  /** The order of the newest message that a later message of the same shape has replaced. */
  #newestReplacedOrder = 0;

  /** For a selective listener the list ends at a dropped message, since that message may have had a newer value. */
  newestFirst(isSelective: boolean): ReceivedMessage[] {
    const messages = [...this.#messages.values()].reverse();
    return isSelective
      ? messages.filter(({ order }) => order > this.#newestReplacedOrder)
      : messages;
  }

  add(message: ReceivedMessage): void {
    const messages = this.#messages;
    this.latest = message;
    // The quality is part of the key, so that a good message does not replace a bad message about other fields.
    const key = this.selectiveListeners
      ? message.order
      : `${message.info.quality} ${message.shape}`;
    this.#newestReplacedOrder = Math.max(this.#newestReplacedOrder, messages.get(key)?.order ?? 0);
    messages.delete(key);
    messages.set(key, message);
    if (messages.size > MAX_CACHED) messages.delete(messages.keys().next().value!);
  }

  clear(): void {
    this.latest = undefined;
    this.#messages.clear();
  }
}
