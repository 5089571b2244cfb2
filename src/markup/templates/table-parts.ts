// Where the parts of a table can be repeated. The page and the checker both use this rule.
import type { Problem } from '../../core/problem.js';
import type { MarkupParent } from './expansion.js';

/** Each part of a table, with the elements that can hold it. */
const CONTAINERS = new Map([
  ['tr', ['tbody', 'thead', 'tfoot', 'table']],
  ['td', ['tr']],
  ['th', ['tr']],
  ['tbody', ['table']],
  ['col', ['colgroup', 'table']],
]);

/** Finds a repeat of rows or cells whose copies would be outside a table. */
export function tablePartProblem(
  markup: MarkupParent,
  container: Pick<Element, 'localName'> | undefined,
  hasInto: boolean,
): Problem | undefined {
  const part = [...markup.children].find(({ localName }) => CONTAINERS.has(localName))?.localName;
  const containers = CONTAINERS.get(part ?? '');
  // A custom element may show its content anywhere, also in a table.
  const isCustom = container?.localName.includes('-') && !container.localName.startsWith('cgi-');
  if (!containers || !container || isCustom || containers.includes(container.localName)) return;
  const [meant] = containers;
  const message = hasInto
    ? `into: a <${container.localName}> cannot hold a <${part}>. Refer to a <${meant}>.`
    : `each <${part}> would be outside its <${meant}>, because the HTML parser moves a <cgi-repeat> out of a table. Put the repeat after the table, give the <${meant}> an id, and add into="#that-id".`;
  return { code: 'wrong-nesting', message };
}
