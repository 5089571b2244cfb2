// Most users define widgets in JavaScript, where no compiler reports a mistake in the definition.
import { quote } from '../core/problem.js';
import type { PropertyMeta, Schema } from '../core/property.js';
import { didYouMean } from '../core/suggest.js';

/** The compiler checks that these keys are exactly the types of `PropertyMeta`. */
const PROPERTY_TYPES = Object.keys({
  number: true,
  length: true,
  angle: true,
  duration: true,
  timeout: true,
  numbers: true,
  stops: true,
  boolean: true,
  string: true,
  text: true,
  color: true,
  enum: true,
  value: true,
  node: true,
  behavior: true,
  target: true,
} satisfies Record<PropertyMeta['type'], true>);

/** Throws if a definition has a key that is not among the `known` keys. */
export function checkEntries(kind: string, definition: object, known: readonly string[]): void {
  const unknown = Object.keys(definition).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new TypeError(`${kind}: unknown entry ${quote(unknown)}.${didYouMean(unknown, known)}`);
}

/** Throws if a property has no valid type, as when it is declared in Lit's way, with `type: Number`. */
export function checkPropertyTypes(kind: string, properties: Schema = {}): void {
  for (const [name, meta] of Object.entries(properties)) {
    if (PROPERTY_TYPES.includes(meta?.type)) continue;
    const types = PROPERTY_TYPES.map((type) => `'${type}'`).join(', ');
    throw new TypeError(`${kind}: the type of ${quote(name)} must be one of ${types}.`);
  }
}
