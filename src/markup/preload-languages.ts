// Fetches the shipped languages that a page may come to need, so that they survive an outage of the web server.
import {
  preloadAllLanguages,
  shippedHooks,
  shippedLanguageFor,
} from '../i18n/shipped-languages.js';
import { reportMistake } from './binding/errors.js';

/** Data chooses the language here, so any language may be needed. */
const CHOSEN_BY_DATA = 'cgi-behavior[property="lang" i], [lang*="{"]';

shippedHooks.failed = (problem) => {
  if (globalThis.document) reportMistake(document.documentElement, problem);
};

const requested = new Set<string>();

export function preloadLanguage(lang: string): void {
  if (requested.has(lang)) return;
  requested.add(lang);
  shippedLanguageFor(lang)?.preload();
}

/** Fetches each language that the markup names. The content of templates is not searched. */
export function preloadLanguagesIn(markup: ParentNode): void {
  if (markup.querySelector(CHOSEN_BY_DATA)) return preloadAllLanguages();
  for (const element of markup.querySelectorAll('[lang]'))
    preloadLanguage(element.getAttribute('lang')!.slice(0, 99));
}

/** Also searches the templates that no element of the library owns, which a script may copy later. */
export function preloadLanguagesOfPage(markup: ParentNode = document): void {
  preloadLanguagesIn(markup);
  for (const { content } of markup.querySelectorAll('template'))
    if (content) preloadLanguagesOfPage(content);
}
