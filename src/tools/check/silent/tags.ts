import { ExpressionBehavior } from '../../../behaviors/value/expression.js';
import { formulas } from '../../../behaviors/value/formulas.js';
import { Invalid } from '../../../core/convert.js';
import { quote } from '../../../core/problem.js';
import { attributeName } from '../../../core/property.js';
import { didYouMean } from '../../../core/suggest.js';
import { nameNear } from '../../../data/tag-group.js';
import type { Item } from '../item.js';
import type { Page } from '../page.js';

/** Each is compared with every declared tag, so a page whose script sets thousands gets only some. */
const MOST_COMPARED = 200;

/** Finds tags that are not declared, and nearly have the name of one that is. */
export function checkTagNames({ items, tags }: Page): void {
  const declared = tags.names().filter((name) => tags.spec(name));
  const hints = new Map<string, string>();
  for (const item of items) {
    for (const [attribute, name] of tagsNamedBy(item)) {
      if (item.unknown.has(attribute) || tags.spec(nameNear(item.part!, name, tags))) continue;
      if (!hints.has(name) && hints.size < MOST_COMPARED)
        hints.set(name, didYouMean(name, declared));
      const hint = hints.get(name);
      if (!hint) continue;
      const message = `${attribute}: no tag ${quote(name)} is declared.${hint}`;
      item.report({ code: 'misspelt-tag', message });
    }
  }
}

function tagsNamedBy({ part, shadow }: Item): [attribute: string, tag: string][] {
  // A block or a component hands its tag on to what it holds.
  if (!part || shadow) return [];
  if (part instanceof ExpressionBehavior) {
    const formula = formulas.value!(part.props.formula ?? '0');
    return formula instanceof Invalid ? [] : [...formula.tags].map((tag) => ['formula', tag]);
  }
  return Object.entries(part.authored).flatMap(([name, value]) =>
    /^tag$|Tag$/.test(name) && typeof value === 'string' ? [[attributeName(name), value]] : [],
  );
}
