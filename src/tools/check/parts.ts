import { Behavior } from '../../core/behavior.js';
import { SceneNode } from '../../core/node.js';
import { Part } from '../../core/part.js';
import { wordsOf } from '../../core/problem.js';
import { isReference } from '../../core/property.js';
import { Source } from '../../data/tags/source.js';
import { UnknownBehavior } from '../../markup/behavior-element.js';
import { meaningOf, misspelling } from '../../markup/binding/attributes.js';
import { BodyBehavior } from '../../physics/body.js';
import { Artwork } from '../../components/artwork/artwork.js';
import { Sparkline } from '../../components/sparkline/sparkline.js';
import { Pen, Trend } from '../../components/trend/trend.js';
import type { Kind } from './catalog.js';
import type { Item } from './item.js';

/** The hooks by which a part would draw, or load a file or an engine. */
const NEED_A_BROWSER = new Map<unknown, readonly string[]>([
  [Artwork, ['flow']],
  [Trend, ['configured']],
  [Pen, ['configured']],
  [Sparkline, ['configured']],
  [BodyBehavior, ['init', 'rebind', 'changed']],
]);

/** The hooks of a project's own kinds, which could do anything. `validate` is left to run. */
const HOOKS = ['init', 'changed', 'rebind', 'dispose', 'process', 'test', 'run', 'onEvent'];

/** Gives an element its part, with each attribute set. References are yet to be looked up. */
export function makePart(item: Item, kind: Kind, { foreign = false } = {}): Part {
  const part = (item.part = construct(item, kind));
  part.host = item;
  for (const hook of foreign ? HOOKS : (NEED_A_BROWSER.get(kind) ?? [])) {
    if (hook in part) Reflect.set(part, hook, () => undefined);
  }
  const typed = part instanceof Behavior || part instanceof Source;
  for (const attribute of item.written.attributes.keys()) {
    const meaning = typed && attribute === 'type' ? undefined : meaningOf(attribute, part.schema);
    if (!meaning) continue;
    const { property, misspelt } = meaning;
    const meta = part.schema[property]!;
    const text = item.attributes.get(attribute);
    if (misspelt)
      part.flag(`${property}?${attribute}`, misspelling(attribute, property), meta.cosmetic);
    else if (isReference(meta))
      part.set(property, text?.trim() || item.unknown.has(attribute) ? null : undefined);
    else if (part instanceof Source && property === 'url') part.set(property, absolute(text));
    else if (text !== undefined) part.set(property, text);
  }
  return part;
}

function construct(item: Item, kind: Kind): Part {
  try {
    return new kind();
  } catch (error) {
    item.report({ code: 'exception', message: `its constructor threw ${wordsOf(error)}` });
    return item.matches('cgi-behavior') ? new UnknownBehavior() : new SceneNode();
  }
}

/** A page has an address that a relative one counts from. Any will do, as nothing connects. */
const absolute = (url: string | undefined) =>
  url?.trim() && !/^\s*[\w.+-]+:/.test(url) ? `http://page.invalid/${url.trim()}` : url;
