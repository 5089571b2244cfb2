import { now } from '../../core/clock.js';
import { isReference } from '../../core/property.js';
import { meaningOf, misspelling } from './attributes.js';
import type { Binding } from './binding.js';
import { references } from '../references/references.js';

/** What an author gave an element, by attribute name. An attribute and a property overwrite each other. */
export class Given {
  readonly #values = new Map<string, unknown>();
  #valueUsedAt: number | undefined;

  constructor(readonly binding: Binding) {}

  get(attribute: string): unknown {
    return this.#values.get(attribute);
  }

  /** Keeps a value, and hands it to the core object. */
  set(attribute: string, value: unknown): void {
    if (attribute === 'value') this.#valueUsedAt = undefined;
    if (value === undefined) this.#values.delete(attribute);
    else this.#values.set(attribute, value);
    this.#apply(attribute, value);
  }

  /** Hands all of it to a new core object. */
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
    // Templates write `unit={shown && 'bar'}`.
    if (value === false && meta.type !== 'value') value = undefined;
    if (misspelt) {
      const problem = value === undefined ? undefined : misspelling(attribute, property);
      part.flag(`${property}?${attribute}`, problem, meta.cosmetic);
    } else if (!isReference(meta)) part.set(property, value);
    else {
      const text = typeof value === 'string' ? value.trim() : undefined;
      references.set(this.binding, property, text);
      // Until it is looked up, it must not pass for absent, which often means the own node.
      part.set(property, text === undefined ? value : text ? null : undefined);
    }
  }
}
