import { localize, message, PLACEHOLDER } from './message.js';

const NESTED = /^(reason|state|limit|priority|age)$/;
let patterns: { lang: string; id: string; pattern: RegExp }[] = [];

export function addPattern(lang: string, id: string): void {
  if (!id.includes('{')) return;
  const source = id
    .replace(/[.*+?^$()|[\]\\]/g, '\\$&')
    .replace(PLACEHOLDER, (_, name) => `(?<${name}>${name === 'n' ? '[\\p{Nd}\\s.,٬’]+' : '.+?'})`);
  patterns = [{ lang, id, pattern: new RegExp(`^${source}$`, 'su') }, ...patterns].sort(
    (a, b) => b.id.replace(PLACEHOLDER, '').length - a.id.replace(PLACEHOLDER, '').length,
  );
}

/** Matches finished English by pattern. New code uses `localize` in its place. */
export function translate(english: string, lang: string | undefined): string {
  const plain = localize(english, lang);
  if (plain !== english) return plain;
  for (const entry of patterns) {
    const found = lang?.startsWith(entry.lang) && entry.pattern.exec(english)?.groups;
    if (!found) continue;
    const parameters = Object.entries(found).map(([name, text]): [string, string] => [
      name,
      NESTED.test(name) && text !== english ? translate(text, lang) : text,
    ]);
    return localize(message(entry.id, Object.fromEntries(parameters)), lang);
  }
  return english;
}
