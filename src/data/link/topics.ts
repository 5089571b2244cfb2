import type { Cancel } from '../../core/clock.js';
import type { Connection } from '../protocol.js';
import type { Message } from './message.js';

export type Listener = (message: Message, isNews: boolean) => void;

interface Topic {
  readonly listeners: Set<Listener>;
  /** The latest on this connection, for a listener that comes late. */
  last?: Message | undefined;
  subscribed: boolean;
}

/** Keeps a connection subscribed to what is listened for, and hands out its messages. */
export class Topics {
  readonly #topics = new Map<string, Topic>();
  readonly #changed = new Set<string>();
  #connection: Connection | undefined;

  constructor(readonly onUnsubscribe: (names: string[]) => void) {}

  listen(name: string, listener: Listener): Cancel {
    const topic = this.#topics.get(name) ?? { listeners: new Set(), subscribed: false };
    this.#topics.set(name, topic);
    topic.listeners.add(listener);
    this.#review(name);
    if (topic.last) listener(topic.last, false);
    return () => {
      topic.listeners.delete(listener);
      this.#review(name);
    };
  }

  has(name: string): boolean {
    return this.#topics.has(name);
  }

  deliver(name: string, message: Message): void {
    const topic = this.#topics.get(name);
    // A broker may send what it had stored after something newer.
    if (!topic || (message.info.retained && topic.last && !topic.last.info.retained)) return;
    topic.last = message;
    for (const listener of topic.listeners) listener(message, !message.info.retained);
  }

  opened(connection: Connection): void {
    this.#connection = connection;
    for (const name of this.#topics.keys()) this.#changed.add(name);
    this.#update();
  }

  closed(): void {
    this.#connection = undefined;
    for (const topic of this.#topics.values()) topic.subscribed = false;
    this.forgetMessages();
  }

  forgetMessages(): void {
    for (const topic of this.#topics.values()) topic.last = undefined;
  }

  /** Waiting makes one request of many, and none of a listener that is only replaced. */
  #review(name: string): void {
    if (!this.#changed.size) queueMicrotask(() => this.#update());
    this.#changed.add(name);
  }

  #update(): void {
    const [added, dropped] = [[] as string[], [] as string[]];
    const connection = this.#connection;
    for (const name of this.#changed) {
      const topic = this.#topics.get(name)!;
      if (!topic.listeners.size) {
        this.#topics.delete(name);
        if (topic.subscribed) dropped.push(name);
      } else if (connection && !topic.subscribed) {
        topic.subscribed = true;
        added.push(name);
      }
    }
    this.#changed.clear();
    if (added.length) connection?.subscribe?.(added);
    if (dropped.length) connection?.unsubscribe?.(dropped);
    if (dropped.length) this.onUnsubscribe(dropped);
  }
}
