import type { Content } from './content.js';
import { beginCopies } from './copies.js';
import { admitExpansion } from './expansion-limit.js';
import type { Scope } from './holes.js';
import { Stamp } from './stamp.js';

/** Puts one copy of some content at the end of its element, if that is there and may be expanded. */
export function inlay(
  { part, element, markup, origin }: Content,
  values?: Scope,
): Stamp | undefined {
  if (!markup) part.flag('(expansion)', undefined);
  const copies = markup && admitExpansion(part, element, markup, { origin });
  if (!markup || !copies) return undefined;
  const stamp = new Stamp(markup, { part, values, copies, origin, outer: Stamp.around(element) });
  beginCopies(element);
  element.append(...stamp.nodes);
  return stamp;
}
