import { now, Timer } from '../../core/clock.js';
import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import { nearest } from '../../core/suggest.js';
import type { Feed } from './feed.js';
import type { Message } from './message.js';
import { follow, type Path, pathText } from './path.js';

/** A field is looked into when this many messages have lacked it, or this long after the first. */
const MESSAGES = 3;
const TIME = 5000;

const isObject = (json: unknown): json is Record<string, unknown> =>
  typeof json === 'object' && !!json && !(json instanceof Invalid);

/** Reports a field that has never come, if the messages have one that the author may have meant. */
export class MisspeltField {
  readonly #messages: Message[] = [];
  #done = false;
  #timer: Timer | undefined;

  constructor(readonly feed: Feed) {}

  missed(message: Message): void {
    if (this.#done) return;
    this.#timer ??= new Timer(() => this.#report());
    if (this.#messages.push(message) >= MESSAGES) this.#report();
    else if (!this.#timer.running) this.#timer.start(now() + TIME);
  }

  stop(): void {
    this.#done = true;
    this.#timer?.stop();
    this.#messages.length = 0;
  }

  #report(): void {
    const { decoder, topic, tag } = this.feed;
    const path = decoder.valuePath ?? [];
    const meant = this.#messages
      .map(({ json }) => similarPath(json, path))
      .find((similar) => similar && !this.#isReadByAnotherTag(similar));
    this.stop();
    if (!meant) return;
    const missing = `no message on ${quote(topic)} has had the field ${quote(pathText(path))}.`;
    const message = `${missing} Did you mean ${quote(pathText(meant))}?`;
    tag.report({ code: 'broken-reference', message });
  }

  /** A device that sends only changes may not have sent this tag's field yet, but its neighbour's. */
  #isReadByAnotherTag(path: Path): boolean {
    const { source, topic } = this.feed;
    return [...source.feeds].some(
      (feed) =>
        feed.topic === topic && path.every((step, i) => step === feed.decoder.valuePath?.[i]),
    );
  }
}

/** The path with a step spelt as the message has it, or with a step put in that it lacks. */
function similarPath(json: unknown, path: Path): Path | undefined {
  const depth = path.findIndex((_, i) => follow(json, path.slice(0, i + 1)) === undefined);
  const [before, step, after] = [path.slice(0, depth), path[depth], path.slice(depth + 1)];
  const parent = follow(json, before);
  if (step === undefined || !isObject(parent)) return undefined;
  const fields = Object.keys(parent);
  const spelt = nearest(
    step,
    fields.filter((field) => mayBeMisspelt(step, field)),
  );
  if (spelt) return [...before, spelt, ...after];
  const holder = fields.find((field) => isObject(parent[field]) && step in parent[field]);
  return holder === undefined ? undefined : [...before, holder, step, ...after];
}

/** Names that differ only in digits, such as `speed1` and `speed2`, are different fields. Comparing the ends first keeps a thousand fields quick. */
function mayBeMisspelt(typed: string, field: string): boolean {
  const [a, b] = [typed.toLowerCase(), field.toLowerCase()];
  if (a[0] !== b[0] && a.at(-1) !== b.at(-1)) return false;
  return typed.replace(/\d/g, '') !== field.replace(/\d/g, '');
}
