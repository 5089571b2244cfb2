import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { quote, messageOf } from '../core/problem.js';
import { validLanguage } from './format-number.js';
import {
  addTranslations,
  fillTemplate,
  type ParameterLookup,
  PLACEHOLDER,
  textOf,
  type Translation,
} from './message.js';

const PLURAL = /\{\s*\w+\s*,\s*plural\s*,/;

/** Defines translations, keyed by their English templates. They apply wherever `lang` is the given language. */
export function defineWords(lang: string, words: Readonly<Record<string, string>>): void {
  const language = validLanguage(lang);
  if (!language) throw new Error(`"${lang}" is not a language. Write one like de or pt-BR.`);
  const translations = new Map<string, Translation>();
  try {
    for (const [id, text] of Object.entries(words)) {
      translations.set(id, compile(id, text, language));
    }
  } finally {
    addTranslations(lang, translations);
  }
}

function compile(id: string, text: unknown, language: string): Translation {
  const expectedPlaceholders = describePlaceholders(placeholdersIn(id));
  const mistake = () =>
    new Error(`The words for "${id}" must be text, with ${expectedPlaceholders} in it.`);
  if (typeof text !== 'string' || !text.trim()) throw mistake();
  if (!PLURAL.test(text)) {
    if (describePlaceholders(placeholdersIn(text)) !== expectedPlaceholders) throw mistake();
    return (parameter, lang) => fillTemplate(text, parameter, lang);
  }
  const elements = parsePlurals(id, text);
  if (describePlaceholders(parametersIn(elements, id)) !== expectedPlaceholders) throw mistake();
  const rules = new Intl.PluralRules(language);
  return (parameter, lang) => format(elements, { parameter, lang, rules });
}

const placeholdersIn = (text: string): string[] => text.match(PLACEHOLDER) ?? [];

const describePlaceholders = (placeholders: string[]): string =>
  [...new Set(placeholders)].sort().join() || 'no placeholders';

function parsePlurals(id: string, text: string): MessageFormatElement[] {
  try {
    // To ICU, an apostrophe before a brace starts a quotation, which would break "l'{name}".
    return parse(text.replaceAll("'", "''"), { ignoreTag: true, shouldParseSkeletons: false });
  } catch (error) {
    const example = '{n, plural, one {# alarm} other {# alarms}}';
    throw new Error(
      `The plural in the words for "${id}" cannot be read (${messageOf(error)}). Write one like ${example}.`,
      { cause: error },
    );
  }
}

function parametersIn(elements: MessageFormatElement[], id: string): string[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    const placeholder = `{${element.value}}`;
    if (element.type === TYPE.argument) return placeholder;
    if (element.type !== TYPE.plural || element.pluralType === 'ordinal')
      throw new Error(`In the words for "${id}", ${quote(element.value)} can only be a plural.`);
    const forms = Object.values(element.options);
    return [placeholder, ...forms.flatMap(({ value }) => parametersIn(value, id))];
  });
}

interface FormatContext {
  readonly parameter: ParameterLookup;
  readonly lang: string | undefined;
  readonly rules: Intl.PluralRules;
}

/** Inside a plural form, `count` is what `#` stands for. */
function format(
  elements: MessageFormatElement[],
  context: FormatContext,
  count: string | number = '#',
): string {
  const texts = elements.map((element) => {
    if (element.type === TYPE.literal) return element.value;
    if (element.type === TYPE.pound) return textOf(count, context.lang);
    const value = context.parameter(element.value);
    if (element.type !== TYPE.plural) return textOf(value, context.lang);
    const { options, offset } = element;
    if (typeof value !== 'number') return format(options.other!.value, context, value);
    const category = context.rules.select(value - offset);
    const form = options[`=${value}`] ?? options[category] ?? options.other!;
    return format(form.value, context, value - offset);
  });
  return texts.join('');
}
