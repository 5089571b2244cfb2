import { TransitionBehavior } from '../../../behaviors/actions/transition.js';
import { toPairs } from '../../../behaviors/shared/pairs.js';
import { ExpressionBehavior } from '../../../behaviors/value/expression.js';
import { parseFormula } from '../../../data/tags/formula.js';
import { Invalid } from '../../../core/convert.js';
import { quote } from '../../../core/problem.js';
import { attributeName } from '../../../core/property.js';
import { didYouMean } from '../../../core/suggest.js';
import { ComputedTag } from '../../../data/tags/computed-tag.js';
import { resolveTagName } from '../../../data/tags/tag-group.js';
import { parsePlaceholders } from '../../../markup/templates/placeholders.js';
import { View } from '../../../nodes/view.js';
import type { CheckedElement } from '../checked-element.js';
import type { Page } from '../page.js';

/**
 * The most undeclared tags that get a suggestion. Each is compared with every declared tag, which
 * is slow.
 */
const MAX_COMPARED = 200;

/** Finds undeclared tags that are close to a declared name, or that nothing on the page could set. */
export function checkTagNames(page: Page): void {
  const { elements, tags } = page;
  const declared = tags.names().filter((name) => tags.spec(name));
  const allAreDeclared = areAllTagsDeclared(page);
  const hints = new Map<string, string>();
  for (const element of elements) {
    for (const [attribute, name] of tagsNamedBy(element)) {
      if (tags.spec(resolveTagName(element.object!, name, tags))) continue;
      if (!hints.has(name) && hints.size < MAX_COMPARED)
        hints.set(name, didYouMean(name, declared));
      const hint = hints.get(name);
      if (!hint && !allAreDeclared) continue;
      const advice = hint || ' Give the name of a <cgi-tag>, and not its topic.';
      const message = `${attribute}: no tag ${quote(name)} is declared.${advice}`;
      element.reportAt(attribute, { code: hint ? 'misspelt-tag' : 'undeclared-tag', message });
    }
  }
}

/** True for a page with a source, all of whose tags are known, and with no script but the library. */
function areAllTagsDeclared(page: Page): boolean {
  const { elements, isIncomplete } = page;
  return (
    !isIncomplete &&
    elements.some((element) => element.matches('script')) &&
    !hasOwnScript(page) &&
    elements.some((element) => element.matches('cgi-source')) &&
    !elements.some(declaresUnknownTag)
  );
}

export const hasOwnScript = ({ elements }: Page): boolean =>
  elements.some(
    (element) =>
      element.matches('script') && !/(^|\/)cgi\.js$/.test(element.getAttribute('src') ?? ''),
  );

export const declaresUnknownTag = (element: CheckedElement): boolean =>
  element.matches('cgi-tag, cgi-tag-group, cgi-tags') && element.unknownAttributes.size > 0;

function tagsNamedBy(element: CheckedElement): (readonly [attribute: string, tag: string])[] {
  const { object, shadow, unknownAttributes } = element;
  // A block or a component passes its tag on to its content, which is checked by itself.
  if (!object || shadow) return [];
  // The tags of a faceplate are relative to its prefix, and have their own rule.
  if ('tagPrefix' in object.schema) return [];
  if (object instanceof ExpressionBehavior) {
    if (unknownAttributes.has('formula')) return [];
    const formula = parseFormula(object.props.formula ?? '0');
    return formula instanceof Invalid ? [] : [...formula.tags].map((tag) => ['formula', tag]);
  }
  if (object instanceof ComputedTag)
    return object.fault || unknownAttributes.has('formula')
      ? []
      : object.inputs.map((tag) => ['formula', tag]);
  return Object.keys(object.schema)
    .filter((name) => /^tag$|Tag$/.test(name))
    .flatMap((name) =>
      possibleTags(element, name).map((tag) => [attributeName(name), tag] as const),
    );
}

type ViewParameters = Map<string, string>;

const parametersByPage = new WeakMap<Page, Map<string | undefined, ViewParameters[]>>();

/**
 * The tag that a property names. In a faceplate, there is one tag for each transition that opens
 * the faceplate with parameters.
 */
export function possibleTags(
  element: CheckedElement,
  property: string,
  attribute = attributeName(property),
): string[] {
  if (!element.unknownAttributes.has(attribute)) {
    const tag = element.object?.authored[property];
    return typeof tag === 'string' ? [tag] : [];
  }
  const view = element.instance?.templateOwner.object;
  if (!(view instanceof View)) return [];
  // A tag that the faceplate declares for itself has an unknown name, and could be any of these
  // tags.
  if (element.page.elements.some(declaresUnknownTag)) return [];
  const { value } = element.parsed.attributes.get(attribute)!;
  const tags = [];
  for (const parameters of parametersIn(element.page).get(view.props.name) ?? []) {
    const interpolate = parsePlaceholders(value, [...parameters.keys()]);
    const tag = typeof interpolate === 'function' && interpolate(parameters);
    if (tag) tags.push(tag);
  }
  return tags;
}

/** The parameters of all transitions and openers, by the name of the view that they open. */
function parametersIn(page: Page): Map<string | undefined, ViewParameters[]> {
  let byView = parametersByPage.get(page);
  if (byView) return byView;
  byView = new Map();
  parametersByPage.set(page, byView);
  for (const { object, attributes, unknownAttributes } of page.elements) {
    const view =
      object instanceof TransitionBehavior ? object.props.view : attributes.get('opens')?.trim();
    if (!view || object?.fault || unknownAttributes.size) continue;
    const pairs = toPairs(attributes.get('parameters') ?? '');
    if (Array.isArray(pairs)) byView.set(view, [...(byView.get(view) ?? []), new Map(pairs)]);
  }
  return byView;
}
