// The languages that come with the library. Each is one file, which is fetched when a page needs it.
import { Library } from '../core/library.js';
import type { Problem } from '../core/problem.js';
import { fallbacksOf, isTraditionalChinese } from './language-tag.js';

/** A translation, or its singular and its plural for the parameter `n`. A file is plain data, and needs no parser. */
export type ShippedText = string | readonly [one: string, other: string];
export type ShippedWords = Readonly<Record<string, ShippedText>>;

/** One shipped language. */
class ShippedLanguage {
  readonly #library: Library<{ words: ShippedWords }>;
  #isRequested = false;
  /** True once a phrase has been shown in English because the file had not loaded. */
  #wasMissed = false;

  constructor(name: string, fetch: () => Promise<{ words: ShippedWords }>) {
    this.#library = new Library(`the language ${name}`, fetch);
  }

  preload(): void {
    if (this.#isRequested) return;
    this.#isRequested = true;
    this.#library.use(this.#onChange);
  }

  find(id: string): ShippedText | undefined {
    const words = this.#library.value?.words;
    if (words) return Object.hasOwn(words, id) ? words[id] : undefined;
    this.#wasMissed = true;
    this.preload();
    return undefined;
  }

  readonly #onChange = (): void => {
    if (!this.#library.use(this.#onChange)) shippedHooks.failed?.(this.#library.problem!);
    // A language that is only on offer must not make the page update.
    else if (this.#wasMissed) shippedHooks.loaded?.();
  };
}

export const shippedHooks: {
  /** A language that is in use has loaded. */
  loaded?(): void;
  /** The first fetch of a language has failed. The fetch is tried again until it works. */
  failed?(problem: Problem): void;
} = {};

const LANGUAGES = new Map([
  ['de', new ShippedLanguage('German', () => import('./languages/de.js'))],
  ['es', new ShippedLanguage('Spanish', () => import('./languages/es.js'))],
  ['fr', new ShippedLanguage('French', () => import('./languages/fr.js'))],
  ['ja', new ShippedLanguage('Japanese', () => import('./languages/ja.js'))],
  ['pt', new ShippedLanguage('Portuguese', () => import('./languages/pt.js'))],
  ['zh', new ShippedLanguage('Chinese', () => import('./languages/zh.js'))],
]);

/** The Chinese that ships is Simplified, and is not shown in place of Traditional Chinese. */
export const shippedLanguageFor = (lang: string): ShippedLanguage | undefined =>
  // This also runs in browsers that are too old to have `Array.at`.
  isTraditionalChinese(lang) ? undefined : LANGUAGES.get(fallbacksOf(lang).pop()!);

export function preloadAllLanguages(): void {
  for (const language of LANGUAGES.values()) language.preload();
}
