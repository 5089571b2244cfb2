import { parseFormula } from '../../behaviors/value/formula.js';
import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import type { Value } from '../../core/reading.js';
import { didYouMean } from '../../core/suggest.js';

/** The values that a template can use, by their names in markup. */
export type Scope = ReadonlyMap<string, unknown>;

/** Gives the text for a scope, or nothing if a value in it is missing. */
export type Filler = (scope: Scope) => string | undefined;

// Other braces, as in JSON or CSS, are left alone.
const HOLE = /\{\{|\{\s*([\w(-][\w\s.,+\-*/%()]*)\}/g;

/** Reads text with `{name}` or `{formula}` in it. Gives nothing for text that has none. */
export function parseHoles(text: string, names: readonly string[]): Filler | Invalid | undefined {
  const pieces: Filler[] = [];
  let end = 0;
  for (const { 0: whole, 1: inside, index } of text.includes('{') ? text.matchAll(HOLE) : []) {
    const before = text.slice(end, index);
    const hole = inside === undefined ? () => '{' : parseHole(inside.trim(), names);
    if (hole instanceof Invalid) return hole;
    pieces.push(() => before, hole);
    end = index + whole.length;
  }
  if (!pieces.length) return undefined;
  return (scope) => {
    const texts = pieces.map((piece) => piece(scope));
    // Half of a tag's name could be the name of another.
    return texts.includes(undefined) ? undefined : texts.join('') + text.slice(end);
  };
}

function parseHole(text: string, names: readonly string[]): Filler | Invalid {
  const known = (name: string) => names.includes(name.split('.')[0]!);
  if (/^[\w-]+(\.\w+)*$/.test(text) && known(text)) return (scope) => written(valueOf(scope, text));
  const formula = parseFormula(text);
  const stranger =
    formula instanceof Invalid ? text : [...formula.names].find((name) => !known(name));
  if (formula instanceof Invalid || stranger) {
    const hint = didYouMean(/^[\w-]+$/.test(text) ? text : stranger!, names);
    return new Invalid(
      `${quote(`{${text}}`)} names no property.${hint || ' Write {{ for a brace.'}`,
    );
  }
  return (scope) => {
    const result = formula.evaluate((name) => valueOf(scope, name) as Value);
    if (result instanceof Invalid) return undefined;
    return written(typeof result === 'number' ? Number(result.toPrecision(14)) : result);
  };
}

function valueOf(scope: Scope, path: string): unknown {
  const [name, ...fields] = path.split('.');
  const inner = (value: unknown, field: string): unknown =>
    value && typeof value === 'object' && Object.hasOwn(value, field)
      ? Reflect.get(value, field)
      : undefined;
  return fields.reduce(inner, scope.get(name!));
}

function written(value: unknown): string | undefined {
  if (Array.isArray(value) && !value.flat().some((item) => Object(item) === item))
    return value.join(' ');
  if (value === Infinity) return 'never';
  return value === undefined || typeof value === 'object' ? undefined : `${value as Value}`;
}
