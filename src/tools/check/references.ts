import { Behavior } from '../../core/behavior.js';
import type { Configurable } from '../../core/configurable.js';
import { SceneNode } from '../../core/node.js';
import { attributeName, isReference, type PropertyMeta } from '../../core/property.js';
import { didYouMean } from '../../core/suggest.js';
import { matchAttribute } from '../../markup/binding/attributes.js';
import { findById, type IdScopes } from '../../markup/references/id-scope.js';
import {
  explainBrokenReference,
  MAX_HINTS,
  MAX_HINT_CANDIDATES,
} from '../../markup/references/references.js';
import type { CheckedInstance } from './checked-instance.js';
import type { CheckedElement } from './checked-element.js';
import { CheckedHtmlNode } from './html-node.js';

/** Sets each `#id` reference to its target, or reports the reference as broken. */
export function resolveReferences(elements: readonly CheckedElement[]): void {
  const ids = new IdIndex(elements);
  let hintsLeft = MAX_HINTS;
  for (const element of elements) {
    const { object } = element;
    if (!object) continue;
    for (const [attribute, value] of element.attributes) {
      const { property = '', misspelt } = matchAttribute(attribute, object.schema) ?? {};
      const meta = object.schema[property];
      const text = value.trim();
      if (
        !meta ||
        misspelt ||
        !isReference(meta) ||
        !text ||
        element.unknownAttributes.has(attribute)
      )
        continue;
      const found = text.startsWith('#') ? findById(element, text.slice(1), ids) : undefined;
      const target = found && targetIn(found, meta.type);
      if (target) object.set(property, target);
      if (target || (!found && ids.mayMatchPlaceholder(text))) continue;
      const hint = () => {
        hintsLeft--;
        return hintsLeft >= 0 ? didYouMean(text, ids.idsNear(element)) : '';
      };
      const message = `${attributeName(property)}: ${explainBrokenReference(text, meta.type, found, hint)}`;
      object.setFault(`#${property}`, { code: 'broken-reference', message });
    }
  }
}

/**
 * A template instance, a scene, or a root. A shadow root is represented by its top-level elements.
 */
type Scope = CheckedInstance | CheckedElement | CheckedElement[] | 'document';

/** The ids of a page, by scope. */
class IdIndex implements IdScopes<CheckedElement, Scope> {
  readonly #byScope = new Map<Scope, Map<string, CheckedElement>>();
  /** For each id with an unknown value in it, the text before the first placeholder. */
  readonly #prefixes = new Set<string>();

  constructor(elements: readonly CheckedElement[]) {
    for (const element of elements) {
      if (element.unknownAttributes.has('id'))
        this.#prefixes.add(`#${element.parsed.getAttribute('id')!.split('{')[0]}`);
      const id = element.attributes.get('id');
      if (!id) continue;
      const root = this.rootOf(element);
      const instances = element.instance?.withOuter ?? [];
      for (const scope of [...instances, this.sceneOf(element) ?? root, root]) {
        const ids = this.#byScope.get(scope) ?? new Map<string, CheckedElement>();
        if (!ids.has(id)) ids.set(id, element);
        this.#byScope.set(scope, ids);
      }
    }
  }

  rootOf({ root }: CheckedElement): Scope {
    return root?.shadow ?? 'document';
  }

  hostOf({ root }: CheckedElement): CheckedElement | undefined {
    return root;
  }

  sceneOf(element: CheckedElement): CheckedElement | undefined {
    const scene = element.closest('cgi-scene');
    return scene?.root === element.root ? scene : undefined;
  }

  instanceOf({ instance }: CheckedElement): CheckedInstance | undefined {
    return instance;
  }

  findIn(scope: Scope, id: string): CheckedElement | undefined {
    return this.#byScope.get(scope)?.get(id);
  }

  mayMatchPlaceholder(reference: string): boolean {
    return [...this.#prefixes].some((prefix) => reference.startsWith(prefix));
  }

  /** The references to suggest in place of a broken reference. */
  idsNear(element: CheckedElement): string[] {
    const ids = this.#byScope.get(this.sceneOf(element) ?? this.rootOf(element))?.keys() ?? [];
    return [...ids].slice(0, MAX_HINT_CANDIDATES).map((id) => `#${id}`);
  }
}

function targetIn(element: CheckedElement, type: PropertyMeta['type']): Configurable | undefined {
  const { object } = element;
  if (type === 'target') return object ?? CheckedHtmlNode.of(element);
  if (type === 'node' && !object && !element.closest('cgi-scene'))
    return CheckedHtmlNode.of(element);
  return object instanceof (type === 'node' ? SceneNode : Behavior) ? object : undefined;
}
