import type { Cancel } from '../../core/clock.js';
import { asOneMoment } from '../tags/moment.js';
import type { Connection } from '../protocol.js';
import { Backlog } from './backlog.js';
import type { ReceivedMessage } from './message.js';

/** Returns false for a message that is about something else. */
export type Listener = (message: ReceivedMessage, isNews: boolean) => boolean | void;

interface Topic {
  readonly listeners: Set<Listener>;
  readonly backlog: Backlog;
  subscribed: boolean;
}

/** Keeps a connection subscribed to what is listened for, and hands out its messages. */
export class Topics {
  readonly #topics = new Map<string, Topic>();
  readonly #changed = new Set<string>();
  #connection: Connection | undefined;

  constructor(
    readonly onSubscribe: () => void,
    readonly onUnsubscribe: (names: string[]) => void,
  ) {}

  /** A selective listener picks messages by their values, and not only by their fields. */
  listen(name: string, listener: Listener, isSelective = false): Cancel {
    const topic = this.#topics.get(name) ?? {
      listeners: new Set(),
      backlog: new Backlog(),
      subscribed: false,
    };
    this.#topics.set(name, topic);
    topic.listeners.add(listener);
    this.#review(name);
    const { backlog } = topic;
    if (isSelective) backlog.selectiveListeners++;
    backlog.newestFirst(isSelective).some((message) => listener(message, false) !== false);
    return () => {
      if (topic.listeners.delete(listener) && isSelective) backlog.selectiveListeners--;
      this.#review(name);
    };
  }

  has(name: string): boolean {
    return this.#topics.has(name);
  }

  latest(name: string): ReceivedMessage | undefined {
    return this.#topics.get(name)?.backlog.latest;
  }

  deliver(name: string, message: ReceivedMessage): void {
    const topic = this.#topics.get(name);
    if (!topic) return;
    const { listeners, backlog } = topic;
    const { retained, arrived } = message.info;
    // A broker may send what it had stored after something newer.
    if (retained && backlog.latest && !backlog.latest.info.retained) return;
    backlog.add(message);
    asOneMoment(() => {
      // A listener may bring the link down.
      for (const listener of listeners)
        if (backlog.latest) listener(message, !retained && arrived === undefined);
    });
    message.dropParsed();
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
    for (const topic of this.#topics.values()) topic.backlog.clear();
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
    if (added.length) this.onSubscribe();
    if (dropped.length) connection?.unsubscribe?.(dropped);
    if (dropped.length) this.onUnsubscribe(dropped);
  }
}
