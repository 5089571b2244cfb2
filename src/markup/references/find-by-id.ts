import { hostOf } from '../binding/composed-tree.js';
import { TemplateInstance } from '../templates/template-instance.js';
import { findById, type IdScopes } from './id-scope.js';

const INACTIVE_VIEW = 'cgi-view:not(:state(active))';

/** The ids that the inactive views in a scope will add when they open. */
interface ExpectedIds {
  readonly ids: Set<string>;
  /** For each id with a placeholder, the text before the placeholder. */
  readonly prefixes: Set<string>;
  /** True if a view will load a file, which may hold any id. */
  hasUnreadFile: boolean;
}

type Scope = Document | ShadowRoot | Element | TemplateInstance;

/**
 * Finds elements by id in the DOM. It caches the ids that views will add, so make a new finder for
 * each round of look-ups.
 */
export class IdFinder implements IdScopes<Element, Scope> {
  readonly #expected = new Map<ParentNode, ExpectedIds>();

  find(from: Element, id: string): Element | undefined {
    return findById<Element, Scope>(from, id, this);
  }

  /** Whether an inactive view has an id (`surely`), or loads a file that may have it (`maybe`). */
  isExpected(from: Element, id: string): 'surely' | 'maybe' | undefined {
    const root = this.rootOf(from);
    if (this.isExpectedIn(root, id)) return 'surely';
    const host = hostOf(root);
    const outside = host && this.isExpected(host, id);
    return outside ?? (this.#expectedIn(root).hasUnreadFile ? 'maybe' : undefined);
  }

  rootOf(element: Element): Document | ShadowRoot {
    return element.getRootNode() as Document | ShadowRoot;
  }

  hostOf(element: Element): Element | undefined {
    return hostOf(element.getRootNode());
  }

  sceneOf(element: Element): Element | undefined {
    return element.closest('cgi-scene') ?? undefined;
  }

  instanceOf(element: Element): TemplateInstance | undefined {
    return TemplateInstance.around(element);
  }

  findIn(scope: Scope, id: string): Element | undefined {
    if ('getElementById' in scope) return scope.getElementById(id) ?? undefined;
    const selector = `#${CSS.escape(id)}`;
    if (scope instanceof TemplateInstance) return scope.find(selector);
    return scope.matches(selector) ? scope : (scope.querySelector(selector) ?? undefined);
  }

  isExpectedIn(scope: Scope, id: string): boolean {
    const { ids, prefixes } = this.#expectedIn(scope as ParentNode);
    return ids.has(id) || [...prefixes].some((prefix) => id.startsWith(prefix));
  }

  #expectedIn(scope: ParentNode): ExpectedIds {
    const expected = this.#expected.get(scope) ?? expectedIdsIn(scope);
    this.#expected.set(scope, expected);
    return expected;
  }
}

function expectedIdsIn(scope: ParentNode): ExpectedIds {
  const expected: ExpectedIds = {
    ids: new Set(),
    prefixes: new Set(),
    hasUnreadFile: !!scope.querySelector(`${INACTIVE_VIEW}[src]`),
  };
  const templates = [...scope.querySelectorAll<HTMLTemplateElement>(`${INACTIVE_VIEW} > template`)];
  for (const { content } of templates) {
    templates.push(...content.querySelectorAll('template'));
    expected.hasUnreadFile ||= !!content.querySelector('cgi-include, cgi-view[src]');
    for (const { id } of content.querySelectorAll('[id]')) {
      if (id.includes('{')) expected.prefixes.add(id.split('{')[0]!);
      else expected.ids.add(id);
    }
  }
  return expected;
}
