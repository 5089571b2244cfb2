import type { ReceivedMessage } from './message.js';

const MOST_MESSAGES = 32;

/** What a topic has said, for a tag that comes late: the latest message of each shape. */
export class Backlog {
  latest: ReceivedMessage | undefined;
  /** How many listeners pick messages by their values. To those, two of one shape are not alike. */
  selectiveListeners = 0;
  readonly #messages = new Map<string | number, ReceivedMessage>();
  /** The order of the newest message that a later one of its shape has replaced. */
  #replaced = 0;

  /** For a selective listener it ends at a gap, since the missing message may have had a newer value. */
  newestFirst(isSelective: boolean): ReceivedMessage[] {
    const messages = [...this.#messages.values()].reverse();
    return isSelective ? messages.filter(({ order }) => order > this.#replaced) : messages;
  }

  add(message: ReceivedMessage): void {
    const messages = this.#messages;
    this.latest = message;
    // A good message must not push out a doubt about other fields.
    const key = this.selectiveListeners
      ? message.order
      : `${message.info.quality} ${message.shape}`;
    this.#replaced = Math.max(this.#replaced, messages.get(key)?.order ?? 0);
    messages.delete(key);
    messages.set(key, message);
    if (messages.size > MOST_MESSAGES) messages.delete(messages.keys().next().value!);
  }

  clear(): void {
    this.latest = undefined;
    this.#messages.clear();
  }
}
