import { Behavior } from '../../core/behavior.js';
import type { Schema } from '../../core/property.js';
import { blockNameMistake } from '../../markup/templates/block-type.js';
import { componentKind, componentNameMistake } from '../../markup/templates/component-type.js';
import { nameProblem, redefinitionMistake } from '../../markup/templates/definitions.js';
import { PublishedProperty, schemaOf } from '../../markup/templates/published-property.js';
import type { Kind } from './catalog.js';
import type { CheckedElement } from './checked-element.js';
import { signatureOf, type ParsedElement } from './parse.js';
import { createObject } from './objects.js';

/** A block or a component. */
export interface Definition {
  readonly name: string;
  readonly definer: CheckedElement;
  readonly kind: Kind;
  readonly properties: Schema;
  /** Undefined if the definition's file was not read. */
  readonly markup: ParsedElement | undefined;
  used: boolean;
}

export const publishedBy = ({ children }: CheckedElement): Schema =>
  schemaOf(
    children
      .filter((child) => child.matches('cgi-property'))
      .map((child) => child.object ?? createObject(child, PublishedProperty)),
  );

/** Records a block or a component, or reports why its name cannot be used. */
export function define(
  definer: CheckedElement,
  name: string,
  markup: ParsedElement | undefined,
): void {
  const isBlock = definer.matches('cgi-block');
  const definitions = isBlock ? definer.page.blocks : definer.page.components;
  const properties = publishedBy(definer);
  const existing = definitions.get(name);
  const hasOtherMarkup =
    !!markup && !!existing?.markup && signatureOf(markup) !== signatureOf(existing.markup);
  const nameMistake = isBlock ? blockNameMistake : componentNameMistake;
  const reason = existing
    ? redefinitionMistake(existing, properties, hasOtherMarkup)
    : nameMistake(name);
  if (reason) definer.reportAt('name', nameProblem(name, reason));
  if (reason ?? existing) return;
  const kind = isBlock
    ? Behavior.with({ name, role: 'block', properties })
    : componentKind(name, properties);
  definitions.set(name, { name, definer, kind, properties, markup, used: false });
}
