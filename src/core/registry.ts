import type { FullBehaviorMeta } from './behavior-meta.js';
import type { BehaviorType } from './behavior.js';
import { categoryOf } from './property-category.js';

/** The classes that markup selects with a `type` attribute. Names ignore case and outer spaces. */
export class Registry<T> {
  readonly #entries = new Map<string, T>();
  readonly #listeners = new Set<() => void>();

  get entries(): ReadonlyMap<string, T> {
    return this.#entries;
  }

  get(type: string): T | undefined {
    return this.#entries.get(normalizeType(type));
  }

  define(type: string, entry: T): void {
    if ((this.get(type) ?? entry) !== entry) {
      throw new Error(`The type "${type}" is already defined. Choose another name.`);
    }
    this.#entries.set(normalizeType(type), entry);
    for (const listener of this.#listeners) listener();
  }

  onDefine(listener: () => void): void {
    this.#listeners.add(listener);
  }
}

const normalizeType = (type: string) => type.trim().toLowerCase();

export const behaviors = new Registry<BehaviorType>();

/** Makes a behavior available as `<cgi-behavior type="…">`, to markup already on the page too. */
export function defineBehavior(type: string, behavior: BehaviorType): void {
  behaviors.define(type, behavior);
}

/** The meta of every defined behavior, each with its `type`, and with a category for each property. */
export function behaviorTypes(): (FullBehaviorMeta & { type: string })[] {
  return [...behaviors.entries].map(([type, { meta }]) => {
    const properties = Object.entries(meta.properties).map(
      ([name, property]) => [name, { ...property, category: categoryOf(name, property) }] as const,
    );
    return { type, ...meta, properties: Object.fromEntries(properties) };
  });
}
