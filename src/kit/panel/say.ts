import { translate } from '../../i18n/wording.js';

/** Puts built-in words into a widget's language. */
export type Say = (english: string) => string;

/** Built-in words for the middle of a sentence. Only English is known to want no capital there. */
export function midSentence(english: string, lang: string | undefined): string {
  const words = translate(english, lang);
  return words === english ? english.toLowerCase() : words;
}
