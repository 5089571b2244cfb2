import { Behavior } from '../../core/behavior.js';
import type { Schema } from '../../core/property.js';
import { behaviors } from '../../core/registry.js';
import { TYPE_TAKEN } from '../../markup/templates/block-type.js';
import { componentKind, componentNameMistake } from '../../markup/templates/component-type.js';
import { nameProblem, OTHER_MARKUP, OTHER_PROPERTIES } from '../../markup/templates/definitions.js';
import { PublishedProperty, schemaOf } from '../../markup/templates/published-property.js';
import type { Kind } from './catalog.js';
import type { Item } from './item.js';
import { signatureOf, type Written } from './parse.js';
import { makePart } from './parts.js';

/** A block or a component. */
export interface Definition {
  readonly name: string;
  readonly definer: Item;
  readonly kind: Kind;
  readonly properties: Schema;
  /** There is none if its file was not read. */
  readonly markup: Written | undefined;
  used: boolean;
}

export const publishedBy = ({ children }: Item): Schema =>
  schemaOf(
    children
      .filter((child) => child.matches('cgi-property'))
      .map((child) => child.part ?? makePart(child, PublishedProperty)),
  );

export const definitionOf = (item: Item): Definition | undefined =>
  item.matches('cgi-behavior')
    ? item.page.blocks.get(item.type)
    : item.page.components.get(item.localName);

/** Takes note of a block or a component, or reports why its name can't be had. */
export function define(definer: Item, name: string, markup: Written | undefined): void {
  const isBlock = definer.matches('cgi-block');
  const definitions = isBlock ? definer.page.blocks : definer.page.components;
  const properties = publishedBy(definer);
  const known = definitions.get(name);
  const reason = known
    ? clash(known, properties, markup)
    : (isBlock ? blockNameMistake : componentNameMistake)(name);
  if (reason) definer.report(nameProblem(name, reason), undefined, definer.positionOf('name'));
  if (reason ?? known) return;
  const kind = isBlock
    ? Behavior.with({ name, role: 'block', properties })
    : componentKind(name, properties);
  definitions.set(name, { name, definer, kind, properties, markup, used: false });
}

const blockNameMistake = (name: string) => behaviors.get(name) && TYPE_TAKEN;

function clash(
  known: Definition,
  properties: Schema,
  markup: Written | undefined,
): string | undefined {
  if (JSON.stringify(known.properties) !== JSON.stringify(properties)) return OTHER_PROPERTIES;
  const differs = markup && known.markup && signatureOf(markup) !== signatureOf(known.markup);
  return differs ? OTHER_MARKUP : undefined;
}
