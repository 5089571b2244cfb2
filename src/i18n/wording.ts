/** Until `defineWords` is called, the built-in words stay English. */
export const wording: {
  translate?(english: string, lang: string | undefined): string;
  onChange?(): void;
} = {};

/** Built-in words for the operator, in a language. Never give it an author's own text. */
export const translate = (english: string, lang: string | undefined): string =>
  wording.translate?.(english, lang) ?? english;
