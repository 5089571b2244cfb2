import { translate } from './wording.js';

/** Built-in words for the operator, not yet in any language. The English template is the id. */
export interface Message {
  readonly id: string;
  readonly parameters: Readonly<Record<string, string | number | Message>>;
}

export const message = (id: string, parameters: Message['parameters'] = {}): Message => ({
  id,
  parameters,
});

/** Puts a message into a language. A string is the id of a message that has no parameters. */
export function localize(words: Message | string, lang: string | undefined): string {
  return translate(inEnglish(words), lang);
}

function inEnglish(words: Message | string | number): string {
  if (typeof words !== 'object') return `${words}`;
  return words.id.replace(/\{(\w+)\}/g, (_, name: string) => inEnglish(words.parameters[name]!));
}
