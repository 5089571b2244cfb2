import { parseFormula } from '../../data/tags/formula.js';
import { Invalid } from '../../core/convert.js';
import type { CoreObject } from '../../core/core-object.js';
import { quote } from '../../core/problem.js';
import type { Value } from '../../core/reading.js';
import { didYouMean } from '../../core/suggest.js';
import { unsafeWriteReason } from '../safe-writes.js';

/** The values that a template can use, by their names in markup. */
export type TemplateValues = ReadonlyMap<string, unknown>;

/** Returns the text with its placeholders filled in, or `undefined` if a value is missing. */
export type Interpolator = (scope: TemplateValues) => string | undefined;

// Other braces, as in JSON or CSS, are left alone.
const PLACEHOLDER = /\{\{|\{\s*([\w(-][\w\s.,+\-*/%()]*)\}/g;

/** Parses text with `{name}` or `{formula}` in it. Returns nothing for text with no placeholder. */
export function parsePlaceholders(
  text: string,
  names: readonly string[],
): Interpolator | Invalid | undefined {
  if (!text.includes('{')) return undefined;
  const pieces: Interpolator[] = [];
  let end = 0;
  for (const match of text.matchAll(PLACEHOLDER)) {
    const [whole, inside] = match;
    const { index } = match;
    const before = text.slice(end, index);
    const placeholder = inside === undefined ? () => '{' : parsePlaceholder(inside.trim(), names);
    if (placeholder instanceof Invalid) return placeholder;
    pieces.push(() => before, placeholder);
    end = index + whole.length;
  }
  if (!pieces.length) return undefined;
  return (scope) => {
    const texts = pieces.map((piece) => piece(scope));
    // The whole text is dropped, since half of a tag's name could be the name of another tag.
    return texts.includes(undefined) ? undefined : texts.join('') + text.slice(end);
  };
}

function parsePlaceholder(text: string, names: readonly string[]): Interpolator | Invalid {
  const isKnown = (name: string) => names.includes(name.split('.')[0]!);
  if (/^[\w-]+(\.\w+)*$/.test(text) && isKnown(text))
    return (scope) => toText(valueOf(scope, text));
  const formula = parseFormula(text);
  const unknownName =
    formula instanceof Invalid ? text : [...formula.names].find((name) => !isKnown(name));
  if (formula instanceof Invalid || unknownName) {
    const hint = didYouMean(/^[\w-]+$/.test(text) ? text : unknownName!, names);
    return new Invalid(
      `${quote(`{${text}}`)} names no property.${hint || ' Write {{ for a brace.'}`,
    );
  }
  return (scope) => {
    const result = formula.evaluate((name) => valueOf(scope, name) as Value);
    if (result instanceof Invalid) return undefined;
    return toText(typeof result === 'number' ? Number(result.toPrecision(14)) : result);
  };
}

function valueOf(scope: TemplateValues, path: string): unknown {
  const [name, ...fields] = path.split('.');
  const fieldOf = (value: unknown, field: string): unknown =>
    value && typeof value === 'object' && Object.hasOwn(value, field)
      ? Reflect.get(value, field)
      : undefined;
  return fields.reduce(fieldOf, scope.get(name!));
}

function toText(value: unknown): string | undefined {
  if (Array.isArray(value) && !value.flat().some((item) => Object(item) === item))
    return value.join(' ');
  if (value === Infinity) return 'never';
  return value === undefined || typeof value === 'object' ? undefined : `${value as Value}`;
}

/**
 * Attributes that set a limit. After a mistake they keep their braces, so that the limit is visibly
 * wrong and not silently removed.
 */
const LIMIT_ATTRIBUTES = /\b(min|max|alarm|warning|limit|level|stale-after)$/;

/**
 * Makes the interpolator of an attribute or a text. A wrong or forbidden placeholder is reported, and
 * gives no text.
 */
export function interpolatorFor(
  reporter: Pick<CoreObject, 'report'>,
  text: string,
  names: readonly string[],
  element: Pick<Element, 'localName'> | null,
  attribute = '',
): Interpolator | undefined {
  const interpolate = parsePlaceholders(text, names);
  const refusal = interpolate && element && unsafeWriteReason(element, attribute);
  // Braces in an event handler attribute most likely belong to its script, and a view fills in its own title.
  const mayKeepBraces = refusal || (element?.localName === 'cgi-view' && attribute === 'label');
  if (!interpolate || (mayKeepBraces && interpolate instanceof Invalid)) return undefined;
  // Without its tag or target, a behavior would fall back on its own node. With the braces kept,
  // the name matches nothing.
  const isPartOfName =
    (attribute === 'tag' || (attribute && text.startsWith('#'))) && !/^\{[^{}]*\}$/.test(text);
  const unfilled = isPartOfName ? text : undefined;
  const message = refusal || (interpolate instanceof Invalid ? interpolate.reason : undefined);
  if (!message) return (scope) => (interpolate as Interpolator)(scope) ?? unfilled;
  reporter.report({ code: refusal ? 'bad-value' : 'broken-reference', message }, message);
  return () => (!refusal && LIMIT_ATTRIBUTES.test(attribute) ? text : unfilled);
}
