import { TransitionBehavior } from '../../../behaviors/actions/transition.js';
import { toPairs } from '../../../behaviors/shared/pairs.js';
import { ExpressionBehavior } from '../../../behaviors/value/expression.js';
import { parseFormula } from '../../../behaviors/value/formula.js';
import { Invalid } from '../../../core/convert.js';
import { quote } from '../../../core/problem.js';
import { attributeName } from '../../../core/property.js';
import { didYouMean } from '../../../core/suggest.js';
import { resolveTagName } from '../../../data/tags/tag-group.js';
import { parsePlaceholders } from '../../../markup/templates/placeholders.js';
import { View } from '../../../nodes/view.js';
import type { CheckedElement } from '../checked-element.js';
import type { Page } from '../page.js';

/** Each undeclared tag is compared with every declared tag, so only the first few are, on a page with thousands. */
const MOST_COMPARED = 200;

/** Finds undeclared tags that are close to a declared name, or that nothing on the page could set. */
export function checkTagNames(page: Page): void {
  const { elements, tags } = page;
  const declared = tags.names().filter((name) => tags.spec(name));
  const allAreDeclared = declaresAll(page);
  const hints = new Map<string, string>();
  for (const element of elements) {
    for (const [attribute, name] of tagsNamedBy(element)) {
      if (tags.spec(resolveTagName(element.object!, name, tags))) continue;
      if (!hints.has(name) && hints.size < MOST_COMPARED)
        hints.set(name, didYouMean(name, declared));
      const hint = hints.get(name);
      const message = `${attribute}: no tag ${quote(name)} is declared.`;
      const at = element.positionOf(attribute);
      if (hint) element.report({ code: 'misspelt-tag', message: message + hint }, undefined, at);
      else if (allAreDeclared)
        element.report({ code: 'undeclared-tag', message: message + ADVICE }, undefined, at);
    }
  }
}

const ADVICE = ' Give the name of a <cgi-tag>, and not its topic.';

/** True for a page with a source, all of whose tags are known, and with no script but the library. */
function declaresAll({ elements, isIncomplete }: Page): boolean {
  const scripts = elements.filter((element) => element.matches('script'));
  const isLibrary = (script: CheckedElement) =>
    /(^|\/)cgi\.js$/.test(script.getAttribute('src') ?? '');
  return (
    !isIncomplete &&
    scripts.length > 0 &&
    scripts.every(isLibrary) &&
    elements.some((element) => element.matches('cgi-source')) &&
    !elements.some((element) => element.matches('cgi-tag, cgi-tag-group') && element.unknown.size)
  );
}

function tagsNamedBy(element: CheckedElement): (readonly [attribute: string, tag: string])[] {
  const { object, shadow, unknown } = element;
  // A block or a component passes its tag on to its content, which is checked by itself.
  if (!object || shadow) return [];
  if (object instanceof ExpressionBehavior) {
    if (unknown.has('formula')) return [];
    const formula = parseFormula(object.props.formula ?? '0');
    return formula instanceof Invalid ? [] : [...formula.tags].map((tag) => ['formula', tag]);
  }
  return Object.keys(object.schema)
    .filter((name) => /^tag$|Tag$/.test(name))
    .flatMap((name) =>
      possibleTags(element, name).map((tag) => [attributeName(name), tag] as const),
    );
}

type Parameters = Map<string, string>;

const parametersByPage = new WeakMap<Page, Map<string | undefined, Parameters[]>>();

/** The tag that a property names. In a faceplate, each tag that results from the parameters of a transition to it. */
export function possibleTags(element: CheckedElement, property: string): string[] {
  const attribute = attributeName(property);
  if (!element.unknown.has(attribute)) {
    const tag = element.object?.authored[property];
    return typeof tag === 'string' ? [tag] : [];
  }
  const view = element.instance?.maker.object;
  if (!(view instanceof View)) return [];
  // A tag that the faceplate declares for itself has an unknown name, and could be any of them.
  const declares = element.page.elements.some(
    (other) => other.matches('cgi-tag, cgi-tag-group') && other.unknown.size,
  );
  if (declares) return [];
  const { value } = element.parsed.attributes.get(attribute)!;
  return (parametersIn(element.page).get(view.props.name) ?? []).flatMap((parameters) => {
    const fill = parsePlaceholders(value, [...parameters.keys()]);
    return (typeof fill === 'function' && fill(parameters)) || [];
  });
}

/** The parameters of all transitions, by the name of the view that they open. */
function parametersIn(page: Page): Map<string | undefined, Parameters[]> {
  let byView = parametersByPage.get(page);
  if (byView) return byView;
  byView = new Map();
  parametersByPage.set(page, byView);
  for (const { object, unknown } of page.elements) {
    if (!(object instanceof TransitionBehavior) || object.fault || unknown.size) continue;
    const { view, parameters } = object.props;
    const given = new Map(toPairs(parameters) as [string, string][]);
    byView.set(view, [...(byView.get(view) ?? []), given]);
  }
  return byView;
}
