import { Behavior } from '../../core/behavior.js';
import { Configurable } from '../../core/configurable.js';
import { SceneNode } from '../../core/node.js';
import {
  attributeName,
  isReference,
  propertyName,
  type PropertyMeta,
} from '../../core/property.js';
import { didYouMean } from '../../core/suggest.js';
import { meaningOf } from '../../markup/binding/attributes.js';
import { explain, MOST_HINTS } from '../../markup/references/references.js';
import { writeRefusal } from '../../markup/safe-writes.js';
import { Ids } from './ids.js';
import type { Item } from './item.js';

/** Points each `#id` at its target, or flags it. */
export function resolveReferences(items: readonly Item[]): void {
  const ids = new Ids(items);
  let hintsLeft = MOST_HINTS;
  for (const item of items) {
    const { part } = item;
    if (!part) continue;
    for (const [attribute, written] of item.attributes) {
      const { property = '', misspelt } = meaningOf(attribute, part.schema) ?? {};
      const [meta, text] = [part.schema[property], written.trim()];
      if (!meta || misspelt || !isReference(meta) || !text || item.unknown.has(attribute)) continue;
      const found = text.startsWith('#') ? ids.find(item, text.slice(1)) : undefined;
      const target = found && targetIn(found, meta.type);
      if (target) part.set(property, target);
      if (target || (!found && ids.mayCome(text))) continue;
      const hint = () => (hintsLeft-- > 0 ? didYouMean(text, ids.near(item)) : '');
      const message = `${attributeName(property)}: ${explain(text, meta.type, found, hint)}`;
      part.flag(`#${property}`, { code: 'broken-reference', message });
    }
  }
}

function targetIn(item: Item, type: PropertyMeta['type']): Configurable | undefined {
  const { part } = item;
  if (type === 'target') return part ?? new PlainTarget(item);
  return part instanceof (type === 'node' ? SceneNode : Behavior) ? part : undefined;
}

/** An element that is not the library's. It takes any attribute that is safe to write. */
class PlainTarget extends Configurable {
  #schema?: Record<string, PropertyMeta>;

  constructor(readonly surroundings: Item) {
    super();
  }

  override get schema(): Record<string, PropertyMeta> {
    // The base class asks before this one's fields exist.
    return #schema in this ? (this.#schema ??= {}) : {};
  }

  override admit(attribute: string): string | undefined {
    const refusal = writeRefusal(this.surroundings, attribute);
    if (!refusal) this.schema[propertyName(attribute)] = { type: 'value' };
    return refusal && `property: ${refusal}`;
  }

  propertyChanged(): void {}
  faultsChanged(): void {}
  drivesChanged(): void {}
}
