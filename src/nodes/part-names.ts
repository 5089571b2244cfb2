import { nearest } from '../core/suggest.js';

const MOST_SUGGESTED = 3;
const MOST_COMPARED = 5000;

const holds = (a: string, b: string) => b.length > 2 && a.includes(b);
const akin = (a: string, b: string) => holds(a, b) || holds(b, a);

/**
 * A sentence that suggests similar names from a file. If none is similar, it lists the first few
 * names.
 */
export function suggestNames(name: string, names: readonly string[]): string | undefined {
  const known = new Set(names.slice(0, MOST_COMPARED));
  const near: string[] = [];
  const typed = name.toLowerCase();
  while (near.length < MOST_SUGGESTED) {
    const next = nearest(name, known) ?? [...known].find((each) => akin(each.toLowerCase(), typed));
    if (next === undefined) break;
    near.push(next);
    known.delete(next);
  }
  const list = (names: string[], joint: string) =>
    names.map((each) => `"${each.slice(0, 80)}"`).join(joint);
  if (near.length) return ` Did you mean ${list(near, ' or ')}?`;
  return known.size
    ? ` The names in the file include ${list([...known].slice(0, 5), ', ')}.`
    : undefined;
}
