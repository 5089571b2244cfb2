import type { Message } from './message.js';

const MOST_SHAPES = 32;

/** Equal for JSON with the same fields, whatever their values. */
function shapeOf(json: unknown, depth = 8): string {
  if (!json || typeof json !== 'object' || !depth) return '';
  let shape = '{';
  for (const key in json) shape += `${key}${shapeOf(json[key as keyof object], depth - 1)},`;
  return `${shape}}`;
}

/** What a topic has said, for a tag that comes late: the latest message of each shape. */
export class Backlog {
  latest: Message | undefined;
  readonly #byShape = new Map<string, Message>();

  get newestFirst(): Message[] {
    return [...this.#byShape.values()].reverse();
  }

  add(message: Message): void {
    const { content, info } = (this.latest = message);
    const fields =
      typeof content !== 'string' || /^[{[]/.test(content) ? shapeOf(message.json) : '';
    // A good message must not push out a doubt about other fields.
    const shape = `${info.quality} ${fields}`;
    this.#byShape.delete(shape);
    this.#byShape.set(shape, message);
    if (this.#byShape.size > MOST_SHAPES) this.#byShape.delete(this.#byShape.keys().next().value!);
  }

  clear(): void {
    this.latest = undefined;
    this.#byShape.clear();
  }
}
