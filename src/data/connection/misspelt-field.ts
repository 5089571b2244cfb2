import { now, Timer } from '../../core/clock.js';
import { quote } from '../../core/problem.js';
import { nearest } from '../../core/suggest.js';
import type { TagSubscription } from './tag-subscription.js';
import type { ReceivedMessage } from './received-message.js';
import { literalOf, fieldNameOf } from './path-syntax.js';
import {
  ALL_ITEMS,
  fieldOf,
  type Filter,
  valueAt,
  isContainer,
  isFilter,
  ListIndex,
  type Path,
  pathText,
  sharedSteps,
  type Step,
} from './path.js';

/** A missing field is investigated after this many messages, or this long after the first of them. */
const MESSAGES_BEFORE_SEARCH = 3;
const DELAY_BEFORE_SEARCH = 5000;
/**
 * Searches are limited, since a gateway that sends only changes omits thousands of fields, and each search
 * reads the whole message.
 */
const MAX_SEARCHES = 10;

/** For each message, the number of tags for which the message has been searched. */
const searches = new WeakMap<ReceivedMessage, number>();

/** Reports a field that has never arrived, if the messages have a similar field that the author may have meant. */
export class MisspeltFieldCheck {
  readonly #messages: ReceivedMessage[] = [];
  #done = false;
  #timer: Timer | undefined;

  constructor(readonly subscription: TagSubscription) {}

  recordMiss(message: ReceivedMessage): void {
    if (this.#done) return;
    this.#timer ??= new Timer(() => this.#report());
    this.#messages.push(message);
    if (this.#messages.length >= MESSAGES_BEFORE_SEARCH) this.#report();
    else if (!this.#timer.running) this.#timer.start(now() + DELAY_BEFORE_SEARCH);
  }

  stop(): void {
    this.#done = true;
    this.#timer?.stop();
    this.#messages.length = 0;
  }

  #report(): void {
    const { decoder, topic, tag } = this.subscription;
    const latest = this.#messages.at(-1)!;
    const count = (searches.get(latest) ?? 0) + 1;
    searches.set(latest, count);
    if (count > MAX_SEARCHES) return this.stop();
    const matching = this.#messages.filter((message) => decoder.matches(message));
    const hint = matching.length ? this.#pathHint(matching) : this.#matchHint();
    this.stop();
    if (hint)
      tag.report({ code: 'broken-reference', message: `no message on ${quote(topic)} ${hint}` });
  }

  #pathHint(messages: readonly ReceivedMessage[]): string | undefined {
    const path = this.subscription.decoder.valuePath ?? [];
    const suggestion = messages
      .map((message) => similarPath(message, path))
      .find((similar) => similar && !this.#isReadByAnotherTag(similar));
    if (!suggestion) return undefined;
    return `has had the field ${quotePath(path)}. Did you mean ${quotePath(suggestion)}?`;
  }

  #matchHint(): string | undefined {
    const match = this.subscription.decoder.paths.match!;
    const payloads = this.#messages.map(({ json }) => json);
    const suggestion = similarFilter(payloads, match)?.text.slice(1);
    const isMatchedByAnotherTag = this.#othersOnTopic.some(({ decoder }) =>
      this.#messages.some((message) => decoder.paths.match && decoder.matches(message)),
    );
    if (!suggestion || isMatchedByAnotherTag) return undefined;
    return `has passed the tag's match. Did you mean "${suggestion}"?`;
  }

  /** A device that sends only changes may so far have sent another tag's similar field, but not this one. */
  #isReadByAnotherTag(path: Path): boolean {
    const { length } = path;
    const end = path.findLastIndex(isFilter) + 1 || length;
    const hasOtherItem = sharedSteps(path, this.subscription.decoder.valuePath ?? []) < end;
    return this.#othersOnTopic.some(
      ({ decoder }) => sharedSteps(path, decoder.valuePath ?? []) >= (hasOtherItem ? end : length),
    );
  }

  get #othersOnTopic(): TagSubscription[] {
    const { source, topic } = this.subscription;
    return [...source.subscriptions].filter(
      (subscription) => subscription !== this.subscription && subscription.topic === topic,
    );
  }
}

/** `quote` would shorten a path with a filter too much. */
const quotePath = (path: Path) => `"${pathText(path).slice(0, 200)}"`;

/** The path with one step spelt as in the message, or with a missing step inserted. */
function similarPath({ json, indexes }: ReceivedMessage, path: Path): Path | undefined {
  const valueAtDepth = (depth: number) => valueAt(json, path.slice(0, depth), indexes);
  const depth = path.findIndex((_, i) => valueAtDepth(i + 1) === undefined);
  const [step, parent] = [path[depth], valueAtDepth(depth)];
  if (step === undefined || !isContainer(parent)) return undefined;
  const steps = similarSteps(parent, step);
  return steps && [...path.slice(0, depth), ...steps, ...path.slice(depth + 1)];
}

function similarSteps(parent: Record<string, unknown>, step: Step): Path | undefined {
  if (typeof step === 'number') return undefined;
  if (isFilter(step)) {
    const filter = similarFilter(parent, step);
    return filter && [filter];
  }
  const fields = Object.keys(parent);
  const similarName = nearestName(step, fields);
  if (similarName) return [similarName];
  const parentField = fields.find((field) => isContainer(parent[field]) && step in parent[field]);
  return parentField === undefined ? undefined : [parentField, step];
}

/** A filter for the id that was probably meant: an id with a similar spelling, or text in place of a number. */
function similarFilter(list: object, { key, test }: Filter): Filter | undefined {
  if (!key) return undefined;
  const index = new ListIndex(list, key.path);
  const id = index.find(key.value).length ? key.value : nearestName(key.value, index.texts);
  const [item] = id === undefined ? [] : index.find(id);
  if (item === undefined || test(item)) return undefined;
  const value = fieldOf(item, key.path);
  // The id and its type match, so another part of the filter has failed.
  if (id === key.value && typeof value === key.type) return undefined;
  return { ...ALL_ITEMS, text: `?${fieldNameOf(key.path)}==${literalOf(value).slice(0, 200)}` };
}

const nearestName = (typed: string, names: string[]) =>
  nearest(
    typed,
    names.filter((name) => mayBeMisspelt(typed, name)),
  );

/**
 * Names that differ only in digits, such as `speed1` and `speed2`, are different fields. The first and
 * last letters are compared first, for speed.
 */
function mayBeMisspelt(typed: string, field: string): boolean {
  const [a, b] = [typed.toLowerCase(), field.toLowerCase()];
  if (a[0] !== b[0] && a.at(-1) !== b.at(-1)) return false;
  return typed.replace(/\d/g, '') !== field.replace(/\d/g, '');
}
