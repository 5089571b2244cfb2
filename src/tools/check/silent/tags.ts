import { WriteBehavior } from '../../../behaviors/actions/write.js';
import { ExpressionBehavior } from '../../../behaviors/value/expression.js';
import { formulas } from '../../../behaviors/value/formulas.js';
import { Invalid } from '../../../core/convert.js';
import { quote } from '../../../core/problem.js';
import { attributeName } from '../../../core/property.js';
import { didYouMean } from '../../../core/suggest.js';
import { LinkedTag } from '../../../data/link/linked-tag.js';
import { nameNear } from '../../../data/tag-group.js';
import { Tag } from '../../../data/tag.js';
import { Control } from '../../../widgets/controls/control.js';
import type { Item } from '../item.js';
import type { Page } from '../page.js';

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
      if (item.unknown.has(attribute) || tags.spec(nameNear(item.part!, name, tags))) continue;
      if (!hints.has(name) && hints.size < MOST_COMPARED)
        hints.set(name, didYouMean(name, declared));
      const hint = hints.get(name);
      const message = `${attribute}: no tag ${quote(name)} is declared.`;
      if (hint) item.report({ code: 'misspelt-tag', message: message + hint });
      else if (closed) item.report({ code: 'undeclared-tag', message: message + ADVICE });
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

/** Finds a control or an action whose every command would be refused. */
export function checkWritable(item: Item): void {
  const { part, page } = item;
  const writes = part instanceof Control || part instanceof WriteBehavior;
  const { tag } = (writes ? part.authored : {}) as { tag?: string };
  const spec = tag && !item.unknown.has('tag') ? page.tags.spec(tag) : undefined;
  if (!spec?.remote || spec.send || spec.fault || isDisabled(item)) return;
  const { unknown, part: declared } = spec.host as Item;
  // Views that take turns may each declare it, and only the first is in the store.
  const hasRival = page.items.some(
    ({ part }) => part !== declared && part instanceof Tag && part.fullName === tag,
  );
  if (unknown.size || hasRival) return;
  const advice =
    declared instanceof LinkedTag
      ? 'Give it a place to write to, such as a write-topic.'
      : 'Declare it outside the simulator.';
  item.report({ code: 'read-only', message: `tag: ${quote(tag)} is read-only. ${advice}` });
}

/** By itself, or by a node or a fieldset around it. It then only shows its tag. */
const isDisabled = (item: Item | undefined): boolean =>
  !!item &&
  (!!item.part?.authored.disabled ||
    (item.matches('fieldset') && item.hasAttribute('disabled')) ||
    isDisabled(item.parentElement));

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
