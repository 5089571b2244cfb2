import type { Cancel } from '../core/clock.js';
import { messageOf } from '../core/problem.js';
import { formatNumber } from './format-number.js';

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

/** Gives the text of a message in a language, or in English if `defineWords` has no translation. */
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
  const key = subtagsOf(lang).join('-');
  dictionaries.set(key, new Map([...(dictionaries.get(key) ?? []), ...translations]));
  for (const listener of [...listeners]) listener();
}

/** Calls back whenever `defineWords` has added translations. Returns a function that removes the listener. */
export function onWordsChanged(listener: () => void): Cancel {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const subtagsOf = (lang: string): string[] => lang.toLowerCase().trim().split(/[-_]/);

/** Tries the most specific language first, such as de-CH and then de. */
function findTranslation(id: string, lang: string | undefined): Translation | undefined {
  if (!lang || !dictionaries.size) return undefined;
  for (const subtags = subtagsOf(lang); subtags.length; subtags.pop()) {
    const translation = dictionaries.get(subtags.join('-'))?.get(id);
    if (translation) return translation;
  }
  return undefined;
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
