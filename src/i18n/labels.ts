// Translations of an author's own texts. They are kept apart from the built-in words, so that a
// label which equals a built-in phrase is translated only if the author asks for that.
import { CoreObject } from '../core/core-object.js';
import { quote } from '../core/problem.js';
import { validLanguage } from './format-number.js';
import { fallbacksOf, languageKey } from './language-tag.js';
import { notifyWordsChanged } from './message.js';

/** Unlike in a built-in phrase, a placeholder may be anything that a template can have, such as `{n + 1}`. */
const PLACEHOLDER = /(\{[^{}]+\})/;
const MAX_CACHED = 10_000;

/** A label with placeholders. `parts` has literal text at even indices, and placeholders between. */
interface Pattern {
  readonly parts: readonly string[];
  readonly translation: string;
}

/** The labels of one language. */
class LabelTable {
  readonly #translations = new Map<string, string>();
  #patterns: Pattern[] = [];
  /** The result of trying all patterns, by text. */
  readonly #matches = new Map<string, string | undefined>();

  add(entries: readonly (readonly [label: string, translation: string])[]): void {
    for (const [label, translation] of entries) this.#translations.set(label, translation);
    const literalLength = ({ parts }: Pattern) =>
      parts.filter((_, i) => i % 2 === 0).join('').length;
    // "Pump {n} speed" must be tried before "Pump {n}".
    this.#patterns = [...this.#translations]
      .map(([label, translation]) => ({ parts: label.split(PLACEHOLDER), translation }))
      .filter(({ parts }) => parts.length > 1)
      .sort((a, b) => literalLength(b) - literalLength(a));
    this.#matches.clear();
  }

  find(text: string): string | undefined {
    const exact = this.#translations.get(text);
    if (exact !== undefined || !this.#patterns.length) return exact;
    if (this.#matches.size > MAX_CACHED) this.#matches.clear();
    if (!this.#matches.has(text)) this.#matches.set(text, this.#findByPattern(text));
    return this.#matches.get(text);
  }

  #findByPattern(text: string): string | undefined {
    for (const { parts, translation } of this.#patterns) {
      const values = match(parts, text);
      if (!values) continue;
      const pieces = translation.split(PLACEHOLDER);
      return pieces.map((piece, i) => (i % 2 ? values.get(piece) : piece)).join('');
    }
    return undefined;
  }
}

/** What each placeholder stands for in a text, if the text fits the pattern. Takes no backtracking. */
function match(parts: readonly string[], text: string): Map<string, string> | undefined {
  if (!text.startsWith(parts[0]!) || !text.endsWith(parts.at(-1)!)) return undefined;
  const values = new Map<string, string>();
  let start = parts[0]!.length;
  for (let i = 1; i < parts.length; i += 2) {
    const literal = parts[i + 1]!;
    const isLast = i + 2 === parts.length;
    const end = isLast ? text.length - literal.length : text.indexOf(literal, start + 1);
    if (end <= start) return undefined;
    values.set(parts[i]!, text.slice(start, end));
    start = end + literal.length;
  }
  return values;
}

const tables = new Map<string, LabelTable>();

/** Markup may wrap a text over lines, and editors differ in how they store an accent. */
export const labelKey = (text: string): string => text.replace(/\s+/g, ' ').trim().normalize();

const placeholdersOf = (text: string): string =>
  [...new Set(text.split(PLACEHOLDER).filter((_, i) => i % 2))].sort().join(', ');

/**
 * Defines translations of your own texts, such as labels, state names and alarm messages. Each key is
 * a text as the markup has it. An empty translation leaves its text as it is.
 */
export function defineLabels(lang: string, labels: Readonly<Record<string, string>>): void {
  if (!validLanguage(lang))
    throw new Error(`${quote(lang)} is not a language. Write one like de or pt-BR.`);
  const entries: [string, string][] = [];
  let firstMistake: string | undefined;
  for (const [label, translation] of Object.entries<unknown>(labels)) {
    if (typeof translation === 'string' && !translation.trim()) continue;
    const mistake = translationMistake(label, translation);
    if (mistake) firstMistake ??= `The translation of ${quote(label)} into ${lang} ${mistake}.`;
    else entries.push([labelKey(label), labelKey(translation as string)]);
  }
  const table = tables.get(languageKey(lang)) ?? new LabelTable();
  tables.set(languageKey(lang), table);
  table.add(entries);
  notifyWordsChanged();
  if (firstMistake) throw new Error(firstMistake);
}

function translationMistake(label: string, translation: unknown): string | undefined {
  if (typeof translation !== 'string') return 'must be text';
  const placeholders = placeholdersOf(labelKey(label));
  if (placeholders === placeholdersOf(labelKey(translation))) return undefined;
  return `must have ${placeholders || 'no placeholders'} in it`;
}

/**
 * Gives an author's text in the language of a node, or as it is if `defineLabels` has no translation
 * or the node is under `translate="no"`. Never pass a value from a device, or send the result to one.
 */
export function translateLabel(text: string, node: Pick<CoreObject, 'lang' | 'host'>): string {
  const lang = tables.size && text && node.lang;
  if (!lang) return text;
  const key = labelKey(text);
  for (const language of fallbacksOf(lang)) {
    const translation = tables.get(language)?.find(key);
    if (translation === undefined) continue;
    const host = node instanceof CoreObject ? node.nearestHost : node.host;
    return host?.translates === false ? text : translation;
  }
  return text;
}

/**
 * A node's `label`, or another of its text properties, as the operator reads it. Data that a chain has
 * written stays as it is.
 */
export function labelOf(node: CoreObject, property = 'label'): string {
  const text = (Reflect.get(node.props, property) as string | undefined) ?? '';
  if (!tables.size) return text;
  const isData = node.writers.some(({ name, writesLabels }) => name === property && !writesLabels);
  return isData ? text : translateLabel(text, node);
}
