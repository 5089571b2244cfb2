import { now } from '../../core/clock.js';
import { isReference } from '../../core/property.js';
import { meaningOf, misspelling } from './attributes.js';
import type { Binding } from './binding.js';
import { references } from '../references/references.js';

/**
 * The values that an author has set on an element, by attribute name. An attribute and its property
 * overwrite each other.
 */
export class Given {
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
    const { part } = this.binding;
    if (part) part.inheritedAt = this.#valueUsedAt;
    for (const [attribute, value] of this.#values) this.#apply(attribute, value);
  }

  #apply(attribute: string, value: unknown): void {
    const { part } = this.binding;
    const meaning = part && meaningOf(attribute, part.schema);
    if (!meaning) return;
    const { property, misspelt } = meaning;
    const meta = part.schema[property]!;
    if (attribute === 'value') this.#valueUsedAt ??= now();
    // Treat `false` as absent, because frameworks' templates write `unit={shown && 'bar'}`.
    if (value === false && meta.type !== 'value') value = undefined;
    if (misspelt) {
      const problem = value === undefined ? undefined : misspelling(attribute, property);
      part.flag(`${property}?${attribute}`, problem, meta.cosmetic);
    } else if (!isReference(meta)) part.set(property, value);
    else {
      const text = typeof value === 'string' ? value.trim() : undefined;
      references.set(this.binding, property, text);
      // An unresolved reference is `null`. `undefined` would mean absent, which often defaults to
      // the behavior's own node.
      part.set(property, text === undefined ? value : text ? null : undefined);
    }
  }
}
