import { Artwork } from '../../components/artwork/artwork.js';
import { Sparkline } from '../../components/sparkline/sparkline.js';
import { Pen, Trend } from '../../components/trend/trend.js';
import { Behavior } from '../../core/behavior.js';
import { SceneNode } from '../../core/node.js';
import type { Part } from '../../core/part.js';
import { wordsOf } from '../../core/problem.js';
import { isReference } from '../../core/property.js';
import { behaviors } from '../../core/registry.js';
import { Source, type SourceType } from '../../data/tags/source.js';
import { UnknownBehavior } from '../../markup/behavior-element.js';
import { meaningOf, misspelling } from '../../markup/binding/attributes.js';
import { typeProblem } from '../../markup/binding/registered-binding.js';
import { isStray, problemWith } from '../../markup/binding/strays.js';
import { lostTag } from '../../markup/tag-element.js';
import { BodyBehavior } from '../../physics/body.js';
import { isBuiltIn, type Kind } from './catalog.js';
import type { CheckedElement } from './checked-element.js';

/** These hooks are disabled, since they would draw, or load a file or an engine. */
const NEED_A_BROWSER = new Map<unknown, readonly string[]>([
  [Artwork, ['init', 'rebind']],
  [Trend, ['readingChanged']],
  [Pen, ['readingChanged']],
  [Sparkline, ['readingChanged']],
  [BodyBehavior, ['init', 'rebind', 'changed']],
]);

/** These hooks of a project's own kinds are disabled, since they could do anything. `validate` still runs. */
const HOOKS = [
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

/** Makes an element's part, and sets its attributes. References are looked up later. */
export function createPart(
  element: CheckedElement,
  kind: Kind,
  { isUserDefined = false } = {},
): Part {
  const part = (element.part = construct(element, kind));
  part.host = element;
  for (const hook of isUserDefined ? HOOKS : (NEED_A_BROWSER.get(kind) ?? [])) {
    if (hook in part) Reflect.set(part, hook, () => undefined);
  }
  const typed = part instanceof Behavior || part instanceof Source;
  for (const attribute of element.parsed.attributes.keys()) {
    const meaning = typed && attribute === 'type' ? undefined : meaningOf(attribute, part.schema);
    if (!meaning) continue;
    const { property, misspelt } = meaning;
    const meta = part.schema[property]!;
    const text = element.attributes.get(attribute);
    if (misspelt)
      part.flag(`${property}?${attribute}`, misspelling(attribute, property), meta.cosmetic);
    else if (isReference(meta))
      part.set(property, text?.trim() || element.unknown.has(attribute) ? null : undefined);
    else if (part instanceof Source && property === 'url') part.set(property, absolute(text));
    else if (text !== undefined) part.set(property, text);
  }
  return part;
}

function construct(element: CheckedElement, kind: Kind): Part {
  try {
    return new kind();
  } catch (error) {
    element.report({ code: 'exception', message: `its constructor threw ${wordsOf(error)}` });
    return element.matches('cgi-behavior') ? new UnknownBehavior() : new SceneNode();
  }
}

/** A relative URL needs a base. Any base will do, as nothing connects. */
const absolute = (url: string | undefined) =>
  url?.trim() && !/^\s*[\w.+-]+:/.test(url) ? `http://page.invalid/${url.trim()}` : url;

/** Makes the part that an element's name and type call for, if any. */
export function choosePart(element: CheckedElement, source: SourceType | undefined): void {
  const { catalog, blocks, components } = element.page;
  if (element.matches('cgi-behavior')) {
    const kind = behaviors.get(element.type);
    if (kind) createPart(element, kind, { isUserDefined: !isBuiltIn(kind) });
    else
      usePlaceholderKind(element, UnknownBehavior, [...behaviors.entries.keys(), ...blocks.keys()]);
  } else if (element.matches('cgi-source')) {
    const kind = catalog.sources.get(element.type);
    if (kind) createPart(element, kind);
    else usePlaceholderKind(element, Source, [...catalog.sources.keys()]);
  } else if (element.matches('cgi-tag')) {
    const tag = createPart(element, (source ?? Source).Tag);
    if (!source && !element.instance?.isUnused) tag.flag('(source)', lostTag(element));
  } else if (element.matches('cgi-tag-group')) {
    createPart(element, (source ?? Source).Group);
  } else {
    const kind = catalog.elements.get(element.localName);
    if (kind) createPart(element, kind, { isUserDefined: !isBuiltIn(kind) });
    else if (!catalog.allowed.has(element.localName) && isStray(element, components.keys()))
      element.report(problemWith(element, components.keys()));
  }
}

function usePlaceholderKind(element: CheckedElement, kind: Kind, known: readonly string[]): void {
  const { allowed } = element.page.catalog;
  const part = createPart(element, kind);
  if (allowed.has(element.type) || element.unknown.has('type')) return;
  part.flag('type', typeProblem(element.attributes.get('type') ?? '', [...known, ...allowed]));
}
