import type { Message } from './message.js';

const MOST_SHAPES = 32;

/** What a topic has said, for a tag that comes late: the latest message of each shape. */
export class Backlog {
  latest: Message | undefined;
  readonly #byShape = new Map<string, Message>();

  get newestFirst(): Message[] {
    return [...this.#byShape.values()].reverse();
  }

  add(message: Message): void {
    this.latest = message;
    // A good message must not push out a doubt about other fields.
    const shape = `${message.info.quality} ${message.shape}`;
    this.#byShape.delete(shape);
    this.#byShape.set(shape, message);
    if (this.#byShape.size > MOST_SHAPES) this.#byShape.delete(this.#byShape.keys().next().value!);
  }

  clear(): void {
    this.latest = undefined;
    this.#byShape.clear();
  }
}
