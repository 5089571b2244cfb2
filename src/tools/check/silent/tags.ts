import { ExpressionBehavior } from '../../../behaviors/value/expression.js';
import { parseFormula } from '../../../behaviors/value/formula.js';
import { Invalid } from '../../../core/convert.js';
import { quote } from '../../../core/problem.js';
import { attributeName } from '../../../core/property.js';
import { didYouMean } from '../../../core/suggest.js';
import { nameNear } from '../../../data/tags/tag-group.js';
import type { Item } from '../item.js';
import type { Page } from '../page.js';
import { possibleTags } from './possible-tags.js';

/** Each is compared with every declared tag, so a page whose script sets thousands gets only some. */
const MOST_COMPARED = 200;

/** Finds tags that are not declared, and either nearly have the name of one that is, or have nothing to set them. */
export function checkTagNames(page: Page): void {
  const { items, tags } = page;
  const declared = tags.names().filter((name) => tags.spec(name));
  const closed = declaresAll(page);
  const hints = new Map<string, string>();
  for (const item of items) {
    for (const [attribute, name] of tagsNamedBy(item)) {
      if (tags.spec(nameNear(item.part!, name, tags))) continue;
      if (!hints.has(name) && hints.size < MOST_COMPARED)
        hints.set(name, didYouMean(name, declared));
      const hint = hints.get(name);
      const message = `${attribute}: no tag ${quote(name)} is declared.`;
      const at = item.positionOf(attribute);
      if (hint) item.report({ code: 'misspelt-tag', message: message + hint }, undefined, at);
      else if (closed)
        item.report({ code: 'undeclared-tag', message: message + ADVICE }, undefined, at);
    }
  }
}

const ADVICE = ' Give the name of a <cgi-tag>, and not its topic.';

/** True for a page with a source, all of whose tags are known, and with no script but the library. */
function declaresAll({ items, partial }: Page): boolean {
  const scripts = items.filter((item) => item.matches('script'));
  const isLibrary = (script: Item) => /(^|\/)cgi\.js$/.test(script.getAttribute('src') ?? '');
  return (
    !partial &&
    scripts.length > 0 &&
    scripts.every(isLibrary) &&
    items.some((item) => item.matches('cgi-source')) &&
    !items.some((item) => item.matches('cgi-tag, cgi-tag-group') && item.unknown.size)
  );
}

function tagsNamedBy(item: Item): (readonly [attribute: string, tag: string])[] {
  const { part, shadow, unknown } = item;
  // A block or a component hands its tag on to what it holds.
  if (!part || shadow) return [];
  if (part instanceof ExpressionBehavior) {
    if (unknown.has('formula')) return [];
    const formula = parseFormula(part.props.formula ?? '0');
    return formula instanceof Invalid ? [] : [...formula.tags].map((tag) => ['formula', tag]);
  }
  return Object.keys(part.schema)
    .filter((name) => /^tag$|Tag$/.test(name))
    .flatMap((name) => possibleTags(item, name).map((tag) => [attributeName(name), tag] as const));
}
