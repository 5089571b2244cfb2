import { now } from '../../core/clock.js';
import { isReference } from '../../core/property.js';
import { references } from '../references/references.js';
import { matchAttribute, misspelling } from './attributes.js';
import type { Binding } from './binding.js';

/**
 * The values that an author has set on an element, by attribute name. An attribute and its property
 * overwrite each other.
 */
export class AuthoredValues {
  readonly #values = new Map<string, unknown>();
  #valueUsedAt: number | undefined;

  constructor(readonly binding: Binding) {}

  get(attribute: string): unknown {
    return this.#values.get(attribute);
  }

  /** Stores a value, and applies it to the core object. */
  set(attribute: string, value: unknown): void {
    if (attribute === 'value') this.#valueUsedAt = undefined;
    if (value === undefined) this.#values.delete(attribute);
    else this.#values.set(attribute, value);
    this.#apply(attribute, value);
  }

  /** Applies all stored values to a new core object. */
  applyAll(): void {
    const { object } = this.binding;
    if (object) object.inheritedValueTime = this.#valueUsedAt;
    for (const [attribute, value] of this.#values) this.#apply(attribute, value);
  }

  #apply(attribute: string, value: unknown): void {
    const { object } = this.binding;
    const match = object && matchAttribute(attribute, object.schema);
    if (!match) return;
    const { property, misspelt } = match;
    const meta = object.schema[property]!;
    if (attribute === 'value') this.#valueUsedAt ??= now();
    // Treat `false` as absent, because frameworks' templates write `unit={shown && 'bar'}`.
    if (value === false && meta.type !== 'value') value = undefined;
    if (misspelt) {
      const problem = value === undefined ? undefined : misspelling(attribute, property);
      object.setFault(`${property}?${attribute}`, problem, meta.cosmetic);
    } else if (!isReference(meta)) object.set(property, value);
    else {
      const text = typeof value === 'string' ? value.trim() : undefined;
      references.set(this.binding, property, text);
      // An unresolved reference is `null`. `undefined` would mean absent, which often defaults to
      // the behavior's own node.
      object.set(property, text === undefined ? value : text ? null : undefined);
    }
  }
}

/**
 * For null, Vue sets a numeric property to 0 and then removes its attribute. That 0 must never be
 * shown, so every assigned 0 waits here until the next flush.
 */
let deferred: { values: AuthoredValues; attribute: string } | undefined;

export function deferZero(values: AuthoredValues, attribute: string): void {
  deferred = { values, attribute };
}

/** Applies the deferred 0. No removal of the attribute has followed, so the 0 was real. */
export function applyDeferredZero(): void {
  const zero = deferred;
  deferred = undefined;
  zero?.values.set(zero.attribute, 0);
}

/**
 * Called when an attribute is removed. A deferred 0 for that attribute meant null, and is
 * discarded.
 */
export function discardDeferredZero(values: AuthoredValues, attribute: string): void {
  if (deferred?.values !== values || deferred.attribute !== attribute) return;
  deferred = undefined;
  values.set(attribute, undefined);
}
