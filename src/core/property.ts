import type { Behavior } from './behavior.js';
import type { Configurable } from './configurable.js';
import { Invalid, toDuration, toNumber, toNumbers, toPaint, toStops } from './convert.js';
import type { SceneNode } from './node.js';
import type { PropertyCategory } from './property-category.js';
import { quote } from './problem.js';
import type { Value } from './reading.js';
import { didYouMean } from './suggest.js';

interface PropertyTypes {
  number: number;
  /** A number that may end in `px`. */
  length: number;
  /** Degrees, which may end in `deg`. */
  angle: number;
  /** Milliseconds. */
  duration: number;
  /** A duration, or `never` for `Infinity`. */
  timeout: number;
  numbers: readonly number[];
  /** A list of numbers, or one of colours. */
  stops: readonly number[] | readonly string[];
  boolean: boolean;
  /** An identifier or other string that the program reads. */
  string: string;
  /** Text that the operator reads. */
  text: string;
  /** A CSS colour or gradient, or `none`. */
  color: string;
  enum: string;
  /**
   * Data, kept as it was given. Setting it again counts as a change, even if the value is equal.
   */
  value: unknown;
  /** `null` while the reference is unresolved. */
  node: SceneNode | null;
  behavior: Behavior | null;
  /** A node, a behavior or an element of the page. */
  target: Configurable | null;
}

/** Describes a property once, for parsing, types, docs and editors. */
export interface PropertyMeta {
  readonly type: keyof PropertyTypes;
  /**
   * Used by behaviors. The built-in nodes use JSDoc instead, which editors show and bundles leave
   * out.
   */
  readonly description?: string;
  /** The group in which editors show the property. By default, `categoryOf` derives it from the name or the type. */
  readonly category?: PropertyCategory;
  readonly default?: unknown;
  readonly required?: boolean;
  /** The choices of an `enum`. */
  readonly values?: readonly string[];
  /** For a `string`: the values that editors offer. Other values are allowed too. */
  readonly suggestions?: readonly string[];
  readonly min?: number;
  readonly max?: number;
  readonly whole?: boolean;
  /**
   * True if a mistake in the property cannot mislead the operator, so that the default can be used
   * without a fault.
   */
  readonly cosmetic?: boolean;
  /** A second attribute name that means the same. */
  readonly alias?: string;
  /**
   * @internal For a `string` with its own syntax. Returns `Invalid` if the text has a syntax error.
   */
  readonly check?: (text: string) => unknown;
}

export type Schema = Readonly<Record<string, PropertyMeta>>;

type ValueOf<M extends PropertyMeta> =
  | (M extends { values: readonly (infer Choice)[] } ? Choice : PropertyTypes[M['type']])
  | (M extends { default: unknown } | { type: 'boolean' } ? never : undefined);

/** The type of `props` for a schema. */
export type PropsOf<S extends Schema> = { -readonly [Name in keyof S]: ValueOf<S[Name]> };

/** Makes a function that computes a result once for each schema, and caches it. */
export function perSchema<T>(
  derive: (entries: [string, PropertyMeta][]) => T,
): (schema: Schema) => T {
  const known = new WeakMap<Schema, T>();
  return (schema) => {
    if (!known.has(schema)) known.set(schema, derive(Object.entries(schema)));
    return known.get(schema)!;
  };
}

/** A property's name in markup, such as `high-alarm` for `highAlarm`. */
export const attributeName = (property: string): string =>
  property.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export const propertyName = (attribute: string): string =>
  attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

export const defaultOf = (meta: PropertyMeta): unknown =>
  meta.type === 'boolean' ? false : meta.default;

export const isReference = (meta: PropertyMeta): boolean =>
  meta.type === 'node' || meta.type === 'behavior' || meta.type === 'target';

/** Turns an attribute's text, or a typed value, into the property's value or `Invalid`. */
export function parseProperty(meta: PropertyMeta, raw: unknown): unknown {
  const { type } = meta;
  if (type === 'value' || isReference(meta)) return raw;
  if (raw === null || raw === undefined) return defaultOf(meta);
  const word = typeof raw === 'string' ? raw.trim() : undefined;
  if (type === 'boolean') return word === undefined ? !!raw : word.toLowerCase() !== 'false';
  // Templates write an empty attribute for a value that they don't have.
  if (word === '' && type !== 'text') return defaultOf(meta);

  switch (type) {
    case 'number':
      return checkBounds(meta, toNumber(raw, { mayRound: true }));
    case 'length':
      return checkBounds(meta, toNumber(word?.replace(/px$/i, '') ?? raw));
    case 'angle':
      return checkBounds(meta, toNumber(word?.replace(/(deg|°)$/i, '') ?? raw));
    case 'timeout':
      if (raw === Infinity || word?.toLowerCase() === 'never') return Infinity;
      return checkBounds(meta, toDuration(raw), ' ms');
    case 'duration':
      return checkBounds(meta, toDuration(raw), ' ms');
    case 'numbers':
      return toNumbers(raw);
    case 'stops':
      return toStops(raw);
    case 'color':
      return toPaint(raw);
    case 'enum':
      return toChoice(meta.values ?? [], raw);
    default:
      if (Object(raw) === raw) return new Invalid(`the value must be text, not ${quote(raw)}.`);
      return checkSyntax(meta, (type !== 'text' && word) || `${raw as Value}`);
  }
}

function checkSyntax({ check }: PropertyMeta, text: string): string | Invalid {
  const result = check?.(text);
  return result instanceof Invalid ? result : text;
}

function checkBounds(meta: PropertyMeta, number: number | Invalid, unit = ''): number | Invalid {
  if (number instanceof Invalid) return number;
  const { min = -Infinity, max = Infinity } = meta;
  if (number < min) return new Invalid(`${number}${unit} is too small. Use ${min}${unit} or more.`);
  if (number > max) return new Invalid(`${number}${unit} is too large. Use ${max}${unit} or less.`);
  return meta.whole && number % 1 ? new Invalid(`${number} is not a whole number.`) : number;
}

function toChoice(choices: readonly string[], raw: unknown): string | Invalid {
  const word = /^(string|number)$/.test(typeof raw) ? `${raw as Value}`.trim().toLowerCase() : '';
  return (
    choices.find((choice) => choice.toLowerCase() === word) ??
    new Invalid(`${quote(raw)} is not one of ${choices.join(', ')}.${didYouMean(word, choices)}`)
  );
}
