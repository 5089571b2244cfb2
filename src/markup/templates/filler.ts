import { Invalid } from '../../core/convert.js';
import type { Part } from '../../core/part.js';
import { writeRefusal } from '../safe-writes.js';
import { type Filler, parseHoles } from './holes.js';

/** Left off, these would mean no limit. With their braces they are mistakes, and so fail safe. */
const GUARDS = /\b(min|max|alarm|warning|limit|level|stale-after)$/;

/** Fills an attribute or a text. A hole that is wrong, or may not be filled, comes out empty. */
export function fillerFor(
  told: Pick<Part, 'report'>,
  text: string,
  names: readonly string[],
  element: Pick<Element, 'localName'> | null,
  attribute = '',
): Filler | undefined {
  const fill = parseHoles(text, names);
  const refusal = fill && element && writeRefusal(element, attribute);
  // Braces in a handler are most likely its own.
  if (!fill || (refusal && fill instanceof Invalid)) return undefined;
  // Left off, a tag or a target would mean the node's own. As it is written, it means none.
  const aims =
    (attribute === 'tag' || (attribute && text.startsWith('#'))) && !/^\{[^{}]*\}$/.test(text);
  const unfilled = aims ? text : undefined;
  const message = refusal || (fill instanceof Invalid ? fill.reason : undefined);
  if (!message) return (scope) => (fill as Filler)(scope) ?? unfilled;
  told.report({ code: refusal ? 'bad-value' : 'broken-reference', message }, message);
  return () => (!refusal && GUARDS.test(attribute) ? text : unfilled);
}
