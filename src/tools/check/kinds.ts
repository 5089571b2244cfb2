import { behaviors } from '../../core/registry.js';
import { Source, type SourceType } from '../../data/tags/source.js';
import { UnknownBehavior } from '../../markup/behavior-element.js';
import { typeProblem } from '../../markup/binding/registered-binding.js';
import { isStray, problemWith } from '../../markup/binding/strays.js';
import { lostTag } from '../../markup/tag-element.js';
import { isBuiltIn, type Kind } from './catalog.js';
import type { Item } from './item.js';
import { makePart } from './parts.js';

/** Gives an element the part that its name and type call for, if any. */
export function choosePart(item: Item, source: SourceType | undefined): void {
  const { catalog, blocks, components } = item.page;
  if (item.matches('cgi-behavior')) {
    const kind = behaviors.get(item.type);
    if (kind) makePart(item, kind, { foreign: !isBuiltIn(kind) });
    else standIn(item, UnknownBehavior, [...behaviors.entries.keys(), ...blocks.keys()]);
  } else if (item.matches('cgi-source')) {
    const kind = catalog.sources.get(item.type);
    if (kind) makePart(item, kind);
    else standIn(item, Source, [...catalog.sources.keys()]);
  } else if (item.matches('cgi-tag')) {
    const tag = makePart(item, (source ?? Source).Tag);
    if (!source && !item.copy?.trial) tag.flag('(source)', lostTag(item));
  } else if (item.matches('cgi-tag-group')) {
    makePart(item, (source ?? Source).Group);
  } else {
    const kind = catalog.elements.get(item.localName);
    if (kind) makePart(item, kind, { foreign: !isBuiltIn(kind) });
    else if (!catalog.allowed.has(item.localName) && isStray(item, components.keys()))
      item.report(problemWith(item, components.keys()));
  }
}

function standIn(item: Item, kind: Kind, known: readonly string[]): void {
  const { allowed } = item.page.catalog;
  const part = makePart(item, kind);
  if (allowed.has(item.type) || item.unknown.has('type')) return;
  part.flag('type', typeProblem(item.attributes.get('type') ?? '', [...known, ...allowed]));
}
