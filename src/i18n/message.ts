import type { Cancel } from '../core/clock.js';
import { messageOf } from '../core/problem.js';
import { formatNumber, validLanguage } from './format-number.js';
import { fallbacksOf, languageKey } from './language-tag.js';
import { shippedHooks, shippedLanguageFor, type ShippedText } from './shipped-languages.js';

/** Text for the operator that has not been translated yet. The English template is the id. */
export interface Message {
  readonly id: string;
  /** A string is shown unchanged, a number is formatted for the language, and a nested message is translated. */
  readonly parameters: Readonly<Record<string, string | number | Message>>;
}

/** A message, or the id of a message that has no parameters. */
export type Localizable = Message | string;

/** Gives a parameter's value by its name. A nested message has already been turned into text. */
export type ParameterLookup = (name: string) => string | number;

/** One message in one language. `lang` chooses the format of numbers. */
export type Translation = (parameter: ParameterLookup, lang: string | undefined) => string;

export const PLACEHOLDER = /\{(\w+)\}/g;

/** The translations, by language and then by message id. */
const dictionaries = new Map<string, Map<string, Translation>>();
const listeners = new Set<() => void>();

/** Makes a message from its English template, such as `Sending {value}`, and its parameters. */
export const message = (id: string, parameters: Message['parameters'] = {}): Message => ({
  id,
  parameters,
});

export const toMessage = (words: Localizable): Message =>
  typeof words === 'string' ? message(words) : words;

/** Gives the text of a message in a language, or in English if there is no translation, or its file has not loaded yet. */
export function localize(words: Localizable, lang: string | undefined): string {
  const { id, parameters } = toMessage(words);
  const parameter = lookUpIn(parameters, (nested) => localize(nested, lang));
  const translation = findTranslation(id, lang);
  return translation ? translation(parameter, lang) : fillTemplate(id, parameter, lang);
}

/** The text of a message for a script or a log. Dictionaries do not apply. */
export function inEnglish(words: Localizable): string {
  if (typeof words === 'string') return words;
  return fillTemplate(words.id, lookUpIn(words.parameters, inEnglish), 'en');
}

/** Replaces each `{name}` in one pass, so that braces in a parameter stay text. */
export const fillTemplate = (
  template: string,
  parameter: ParameterLookup,
  lang: string | undefined,
): string => template.replace(PLACEHOLDER, (_, name: string) => textOf(parameter(name), lang));

export const textOf = (value: string | number, lang: string | undefined): string =>
  typeof value === 'number' ? formatNumber(value, 'plain', lang) : value;

/** An error whose message can be shown in the operator's language. */
export class MessageError extends Error {
  constructor(readonly words: Localizable) {
    super(inEnglish(words));
  }
}

/** The message of anything that was thrown. */
export const messageOfError = (error: unknown): Localizable =>
  error instanceof MessageError ? error.words : messageOf(error);

export function addTranslations(lang: string, translations: Map<string, Translation>): void {
  const key = languageKey(lang);
  dictionaries.set(key, new Map([...(dictionaries.get(key) ?? []), ...translations]));
  notifyWordsChanged();
}

export function notifyWordsChanged(): void {
  for (const listener of [...listeners]) listener();
}

/** Calls back whenever translations have been defined, or a language that is in use has loaded. Returns a function that removes the listener. */
export function onWordsChanged(listener: () => void): Cancel {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

shippedHooks.loaded = notifyWordsChanged;

/** Where the words of one `lang` come from. Parsing `lang` for each message would be slow. */
const sourcesByLang = new Map<
  string,
  { keys: string[]; shipped: ReturnType<typeof shippedLanguageFor> }
>();

/** Tries the page's own words, such as de-CH and then de, and only then the shipped words. */
function findTranslation(id: string, lang: string | undefined): Translation | undefined {
  if (!lang) return undefined;
  if (!sourcesByLang.has(lang))
    sourcesByLang.set(lang, { keys: fallbacksOf(lang), shipped: shippedLanguageFor(lang) });
  const { keys, shipped } = sourcesByLang.get(lang)!;
  for (const key of keys) {
    const translation = dictionaries.get(key)?.get(id);
    if (translation) return translation;
  }
  const text = shipped?.find(id);
  if (!text) return undefined;
  return (parameter) => fillTemplate(formOf(text, parameter, lang), parameter, lang);
}

function formOf(text: ShippedText, parameter: ParameterLookup, lang: string): string {
  if (typeof text === 'string') return text;
  const category = new Intl.PluralRules(validLanguage(lang)).select(Number(parameter('n')));
  return text[category === 'one' ? 0 : 1];
}

/** A placeholder with no parameter stays as it is written. */
function lookUpIn(
  parameters: Message['parameters'],
  toText: (nested: Message) => string,
): ParameterLookup {
  return (name) => {
    const value = Object.keys(parameters).includes(name) ? parameters[name] : undefined;
    return typeof value === 'object' ? toText(value) : (value ?? `{${name}}`);
  };
}
