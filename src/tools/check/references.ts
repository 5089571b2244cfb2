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
import { meaningOf } from '../../elements/markup/attributes.js';
import { explain, MOST_HINTS, MOST_SUGGESTED_FROM } from '../../elements/markup/references.js';
import { writeRefusal } from '../../elements/safe-writes.js';
import type { Copy } from './copy.js';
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

/** A copy of a template, a scene, the use that has a shadow root or, with none, the document. */
type Scope = Copy | Item | undefined;

class Ids {
  readonly #byScope = new Map<Scope, Map<string, Item>>();
  /** How the ids with an unknown value in them begin. */
  readonly #stems = new Set<string>();

  constructor(items: readonly Item[]) {
    for (const item of items) {
      const id = item.attributes.get('id');
      if (item.unknown.has('id'))
        this.#stems.add(`#${item.written.attributes.get('id')!.value.split('{')[0]}`);
      if (!id) continue;
      for (const scope of [...copiesOf(item), sceneOf(item), item.root]) {
        const ids = this.#byScope.get(scope) ?? new Map<string, Item>();
        if (!ids.has(id)) this.#byScope.set(scope, ids.set(id, item));
      }
    }
  }

  /** Looks in each copy of a template around an element, then in its scene, and so on outward. */
  find(from: Item, id: string): Item | undefined {
    const inside = (scope: Scope) => this.#byScope.get(scope)?.get(id);
    const found = inside(from.root);
    if (!found) return from.root && this.find(from.root, id);
    const own = copiesOf(from);
    const near = own.map(inside).find(Boolean);
    // Another copy of the same template is about another pump.
    const isTwin = (copy: Copy) =>
      !own.includes(copy) && own.some(({ maker }) => maker === copy.maker);
    return near ?? (copiesOf(found).some(isTwin) ? undefined : (inside(sceneOf(from)) ?? found));
  }

  mayCome(reference: string): boolean {
    return [...this.#stems].some((stem) => reference.startsWith(stem));
  }

  near(from: Item): string[] {
    const ids = this.#byScope.get(sceneOf(from))?.keys() ?? [];
    return [...ids].slice(0, MOST_SUGGESTED_FROM).map((id) => `#${id}`);
  }
}

function copiesOf(item: Item): Copy[] {
  const copies = [];
  for (let { copy } = item; copy; copy = copy.outer) copies.push(copy);
  return copies;
}

/** Within its own document or shadow root, which stands in if there is none. */
function sceneOf(item: Item): Scope {
  const scene = item.closest('cgi-scene');
  return scene && scene.root === item.root ? scene : item.root;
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
