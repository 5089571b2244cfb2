import { WriteBehavior } from '../../../behaviors/actions/write.js';
import { quote } from '../../../core/problem.js';
import { readingOf } from '../../../core/reading.js';
import { LinkedTag } from '../../../data/connection/linked-tag.js';
import { Tag } from '../../../data/tags/tag.js';
import { conform } from '../../../data/tags/tag-entry.js';
import { isWithinLimits } from '../../../data/tags/tag-spec.js';
import { Button, Control } from '../../../kit/control/control.js';
import type { Mistake } from '../finding.js';
import type { Item } from '../item.js';
import { possibleTags } from './possible-tags.js';

/** Finds a control or an action whose every command would be refused. */
export function checkCommands(item: Item): void {
  const { part, page } = item;
  if (!(part instanceof Control || part instanceof WriteBehavior) || isDisabled(item)) return;
  for (const tag of possibleTags(item, 'tag')) {
    const spec = page.tags.spec(tag);
    if (!spec || spec.fault || (spec.host as Item).unknown.size) continue;
    const [attribute, mistake] =
      spec.remote && !spec.send ? ['tag', readOnly(item, tag)] : ['value', misfit(item, tag)];
    if (!mistake || isDeclaredTwice(item, tag)) continue;
    // Another pump most likely has the same.
    return item.report(mistake, undefined, item.positionOf(attribute));
  }
}

function readOnly({ page }: Item, tag: string): Mistake {
  const advice =
    (page.tags.spec(tag)!.host as Item).part instanceof LinkedTag
      ? 'Give it a place to write to, such as a write-topic.'
      : 'Give it answer-after, or declare it outside the simulator.';
  return { code: 'read-only', message: `tag: ${quote(tag)} is read-only. ${advice}` };
}

function misfit({ part, page, unknown }: Item, tag: string): Mistake | undefined {
  const fixed = part instanceof Button || part instanceof WriteBehavior;
  const given = fixed && !unknown.has('value') ? part.authored.value : undefined;
  if (given === undefined) return undefined;
  const entry = page.tags.entry(tag)!;
  const { value, message } = conform(readingOf(given), entry.spec);
  const outside = value !== null && !isWithinLimits(value, entry.spec!);
  const reason = outside ? `${value} is outside its limits.` : message;
  if (!reason) return undefined;
  return { code: 'odd-value', message: `value: the tag ${quote(tag)} would refuse it: ${reason}` };
}

/** Views that take turns may each declare it, and only the first is in the store. */
const isDeclaredTwice = ({ page }: Item, tag: string): boolean =>
  page.items.filter(({ part }) => part instanceof Tag && part.fullName === tag).length > 1;

/** By itself, or by a node or a fieldset around it. It then only shows its tag. */
const isDisabled = (item: Item | undefined): boolean =>
  !!item &&
  (!!item.part?.authored.disabled ||
    (item.matches('fieldset') && item.hasAttribute('disabled')) ||
    isDisabled(item.parentElement));
