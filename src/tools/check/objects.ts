import { Artwork } from '../../components/artwork/artwork.js';
import { Chart, ChartSeries } from '../../components/chart/chart.js';
import { Kpi } from '../../components/kpi/kpi.js';
import { Sparkline } from '../../components/sparkline/sparkline.js';
import { Pen, Trend } from '../../components/trend/trend.js';
import { Behavior } from '../../core/behavior.js';
import { SceneNode } from '../../core/node.js';
import type { CoreObject } from '../../core/core-object.js';
import { messageOf } from '../../core/problem.js';
import { isReference } from '../../core/property.js';
import { behaviors } from '../../core/registry.js';
import { Source, sources, type SourceType } from '../../data/tags/source.js';
import { UnknownBehavior } from '../../markup/behavior-element.js';
import { matchAttribute, misspelling } from '../../markup/binding/attributes.js';
import { typeProblem } from '../../markup/binding/registered-binding.js';
import { isUnknownElement, unknownElementProblem } from '../../markup/binding/unknown-elements.js';
import { addressProblem, tagKind } from '../../markup/tag-elements.js';
import { setRowFaults, TagList } from '../../markup/tag-list/tag-list.js';
import { BodyBehavior } from '../../physics/body.js';
import { isBuiltIn, type Kind } from './catalog.js';
import type { CheckedElement } from './checked-element.js';

/** These hooks are disabled, since they would draw, or load a file or an engine. */
const BROWSER_ONLY_HOOKS = new Map<unknown, readonly string[]>([
  [Artwork, ['init', 'rebind']],
  [TagList, ['init', 'rebind', 'changed']],
  [Trend, ['readingChanged']],
  [Pen, ['readingChanged']],
  [Chart, ['readingChanged']],
  [ChartSeries, ['readingChanged']],
  [Kpi, ['readingChanged']],
  [Sparkline, ['readingChanged']],
  [BodyBehavior, ['init', 'rebind', 'changed']],
]);

/** These hooks of a project's own kinds are disabled, since they could do anything. `validate` still runs. */
const USER_HOOKS = [
  'init',
  'changed',
  'rebind',
  'dispose',
  'process',
  'test',
  'run',
  'onEvent',
  'settingsChanged',
  'readingChanged',
];

/** Makes an element's core object, and sets its attributes. References are looked up later. */
export function createObject(
  element: CheckedElement,
  kind: Kind,
  { isUserDefined = false } = {},
): CoreObject {
  const object = construct(element, kind);
  element.object = object;
  object.host = element;
  for (const hook of isUserDefined ? USER_HOOKS : (BROWSER_ONLY_HOOKS.get(kind) ?? [])) {
    if (hook in object) Reflect.set(object, hook, () => undefined);
  }
  if (element.row) setRowFaults(object, element.row);
  const hasTypeAttribute = object instanceof Behavior || object instanceof Source;
  for (const attribute of element.parsed.attributes.keys()) {
    const match =
      hasTypeAttribute && attribute === 'type'
        ? undefined
        : matchAttribute(attribute, object.schema);
    if (!match) continue;
    const { property, misspelt } = match;
    const meta = object.schema[property]!;
    const text = element.attributes.get(attribute);
    if (misspelt)
      object.setFault(`${property}?${attribute}`, misspelling(attribute, property), meta.cosmetic);
    else if (isReference(meta))
      object.set(
        property,
        text?.trim() || element.unknownAttributes.has(attribute) ? null : undefined,
      );
    else if (object instanceof Source && property === 'url')
      object.set(property, absoluteUrl(text));
    else if (text !== undefined) object.set(property, text);
  }
  return object;
}

function construct(element: CheckedElement, kind: Kind): CoreObject {
  try {
    return new kind();
  } catch (error) {
    element.report({
      code: 'exception',
      message: `the constructor failed with this error: ${messageOf(error)}`,
    });
    return element.matches('cgi-behavior') ? new UnknownBehavior() : new SceneNode();
  }
}

/** A relative URL needs a base. Any base works, because the checker never connects. */
const absoluteUrl = (url: string | undefined) =>
  url?.trim() && !/^\s*[\w.+-]+:/.test(url) ? `http://page.invalid/${url.trim()}` : url;

/** Makes the core object for an element's name and type, if the element has a core object. */
export function chooseObject(element: CheckedElement, source: SourceType | undefined): void {
  const { catalog, blocks } = element.page;
  if (element.matches('cgi-behavior')) {
    const kind = behaviors.get(element.type);
    if (kind) createObject(element, kind, { isUserDefined: !isBuiltIn(kind) });
    else
      createWithUnknownType(element, UnknownBehavior, [
        ...behaviors.entries.keys(),
        ...blocks.keys(),
      ]);
  } else if (element.matches('cgi-source')) {
    const kind = sources.get(element.type);
    if (kind) createObject(element, kind);
    else createWithUnknownType(element, Source, [...sources.entries.keys()]);
  } else if (element.matches('cgi-tag')) {
    const tag = createObject(element, tagKind(element, source));
    if (!element.instance?.isUnused) tag.setFault('(source)', addressProblem(element, source));
  } else if (element.matches('cgi-tag-group')) {
    createObject(element, (source ?? Source).Group);
  } else {
    const kind = catalog.elements.get(element.localName);
    if (kind) createObject(element, kind, { isUserDefined: !isBuiltIn(kind) });
    else checkElementName(element);
  }
}

/** Reports an unknown element whose name is close to one of the library's or of the project's. */
function checkElementName(element: CheckedElement): void {
  const { catalog, components } = element.page;
  if (!element.localName.includes('-') || catalog.allowed.has(element.localName)) return;
  const projectNames = [...components.keys(), ...catalog.projectNames];
  if (isUnknownElement(element, projectNames.values()))
    element.report(unknownElementProblem(element, projectNames.values()));
}

function createWithUnknownType(
  element: CheckedElement,
  kind: Kind,
  knownTypes: readonly string[],
): void {
  const { allowed } = element.page.catalog;
  const object = createObject(element, kind);
  if (allowed.has(element.type) || element.unknownAttributes.has('type')) return;
  object.setFault(
    'type',
    typeProblem(element.attributes.get('type') ?? '', [...knownTypes, ...allowed]),
  );
}
