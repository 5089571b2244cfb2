// A slip in a widget's definition would otherwise be silent, since most users write these in JavaScript.
import { quote } from '../core/problem.js';
import type { PropertyMeta, Schema } from '../core/property.js';
import { didYouMean } from '../core/suggest.js';

const PROPERTY_TYPES: readonly PropertyMeta['type'][] = [
  'number',
  'length',
  'angle',
  'duration',
  'timeout',
  'numbers',
  'stops',
  'boolean',
  'string',
  'text',
  'color',
  'enum',
  'value',
  'node',
  'behavior',
  'target',
];

/** Throws if a definition has an entry that means nothing. */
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
