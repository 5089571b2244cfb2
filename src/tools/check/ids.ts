import { MOST_SUGGESTED_FROM } from '../../markup/references/references.js';
import type { Copy } from './copy.js';
import type { Item } from './item.js';

/** A copy of a template, a scene, the use that has a shadow root or, with none, the document. */
type Scope = Copy | Item | undefined;

/** Finds elements by id, as `IdFinder` does on a page. */
export class Ids {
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

/** The copies that an element is in, within its own document or shadow root. */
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
