import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';

const ITEM = /\s*(?:'([^']*)'|"([^"]*)")\s*(?=[;:]|$)|[^;:]*/y;

/** Reads `a: b; c: d`. Quotes keep a semicolon, or a colon in a key, as text. */
export function toPairs(text: string): [string, string][] | Invalid {
  const pairs: [string, string][] = [];
  let index = 0;
  const read = () => {
    ITEM.lastIndex = index;
    const [whole, single, double] = ITEM.exec(text)!;
    index += whole.length;
    return single ?? double ?? whole.trim();
  };
  for (; index < text.length; index++) {
    const key = read();
    if (text[index] !== ':') {
      if (key) return new Invalid(`${quote(key)} has no colon. Write pairs like "a: 1; b: 2".`);
      continue;
    }
    index++;
    const start = index;
    let value = read();
    if (text[index] === ':') {
      const end = text.indexOf(';', index);
      index = end < 0 ? text.length : end;
      value = text.slice(start, index).trim();
      // "0: Off, 1: On" would otherwise be one case.
      if (/,\s*[\w.-]+\s*:(\s|$)/.test(value)) {
        return new Invalid(`${quote(value)} looks like two pairs. Separate them with a semicolon.`);
      }
    }
    pairs.push([key, value]);
  }
  return pairs;
}
