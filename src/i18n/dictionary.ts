import { validLanguage } from './format-number.js';
import { wording } from './wording.js';

const HOLE = /\{(\w+)\}/g;
/** What is in these holes is built-in words in its turn. The rest are numbers, names and values. */
const NESTED = /^(reason|state|limit|priority|age)$/;

/** One language's translations, by their English. */
class Dictionary {
  readonly #plain = new Map<string, string>();
  #patterns: { english: string; pattern: RegExp; words: string }[] = [];

  add(english: string, words: string): void {
    const holes = (text: string) => text.match(HOLE)?.sort().join() ?? 'no holes';
    if (typeof words !== 'string' || !words.trim() || holes(words) !== holes(english)) {
      throw new Error(`The words for "${english}" must be text, with ${holes(english)} in it.`);
    }
    if (!english.includes('{')) return void this.#plain.set(english, words);
    const source = english
      .replace(/[.*+?^$()|[\]\\]/g, '\\$&')
      .replace(HOLE, (_, name) => `(?<${name}>${name === 'n' ? '[\\p{Nd}\\s.,٬’]+' : '.+?'})`);
    const others = this.#patterns.filter((entry) => entry.english !== english);
    // The longest says the most, and so is tried first.
    this.#patterns = [{ english, pattern: new RegExp(`^${source}$`, 'su'), words }, ...others].sort(
      (a, b) => b.english.replace(HOLE, '').length - a.english.replace(HOLE, '').length,
    );
  }

  lookUp(english: string, lang: string): string | undefined {
    if (this.#plain.has(english)) return this.#plain.get(english);
    for (const { pattern, words } of this.#patterns) {
      const holes = pattern.exec(english)?.groups;
      if (!holes) continue;
      return words.replace(HOLE, (_, name: string) =>
        NESTED.test(name) && holes[name] !== english ? lookUp(holes[name]!, lang) : holes[name]!,
      );
    }
    return undefined;
  }
}

const dictionaries = new Map<string, Dictionary>();

/** For de-CH it tries that, then de. */
function lookUp(english: string, lang = ''): string {
  for (const subtags = lang.toLowerCase().trim().split(/[-_]/); subtags.length; subtags.pop()) {
    const words = dictionaries.get(subtags.join('-'))?.lookUp(english, lang);
    if (words) return words;
  }
  return english;
}

/** Gives the built-in words in a language, by their English. They apply wherever `lang` is that. */
export function defineWords(lang: string, words: Readonly<Record<string, string>>): void {
  if (!validLanguage(lang))
    throw new Error(`"${lang}" is no language. Write one like de or pt-BR.`);
  const key = lang.toLowerCase().trim().replaceAll('_', '-');
  const dictionary = dictionaries.get(key) ?? new Dictionary();
  dictionaries.set(key, dictionary);
  wording.translate = lookUp;
  try {
    for (const [english, translated] of Object.entries(words)) dictionary.add(english, translated);
  } finally {
    wording.onChange?.();
  }
}
