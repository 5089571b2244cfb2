import { WriteBehavior } from '../../../behaviors/actions/write.js';
import { quote } from '../../../core/problem.js';
import { readingOf } from '../../../core/reading.js';
import { LinkedTag } from '../../../data/connection/linked-tag.js';
import { ComputedTag } from '../../../data/tags/computed-tag.js';
import { Tag } from '../../../data/tags/tag.js';
import { toDeclaredType } from '../../../data/tags/tag-entry.js';
import { isWithinLimits } from '../../../data/tags/tag-spec.js';
import { ButtonElement } from '../../../components/button/button-element.js';
import { ControlNode } from '../../../kit/control/control-node.js';
import type { Mistake } from '../finding.js';
import type { CheckedElement } from '../checked-element.js';
import { recipeOf } from './recipes.js';
import { possibleTags } from './tags.js';

/** Finds a control or an action whose every command would be refused. */
export function checkCommands(element: CheckedElement): void {
  const { object, page } = element;
  const isSender =
    object instanceof ControlNode ||
    object instanceof WriteBehavior ||
    element.matches('cgi-recipe');
  // A recipe with a tag sends the values of its controls in one message to that tag.
  if (!isSender || isDisabled(element) || recipeOf(element)?.hasAttribute('tag')) return;
  for (const tag of possibleTags(element, 'tag')) {
    const spec = page.tags.spec(tag);
    if (!spec || spec.fault || (spec.host as CheckedElement).unknownAttributes.size) continue;
    const isReadOnly = spec.remote && !spec.send;
    const mistake = isReadOnly ? readOnlyMistake(element, tag) : refusedValueMistake(element, tag);
    if (!mistake || isDeclaredTwice(element, tag)) continue;
    // One finding is enough, as the other possible tags most likely have the same mistake.
    return element.reportAt(isReadOnly ? 'tag' : 'value', mistake);
  }
}

function readOnlyMistake({ page }: CheckedElement, tag: string): Mistake {
  const { object } = page.tags.spec(tag)!.host as CheckedElement;
  let advice = 'Add answer-after to the tag, or declare the tag outside the simulator.';
  if (object instanceof LinkedTag)
    advice = 'Add an address for commands to the tag, such as a write-topic.';
  if (object instanceof ComputedTag) advice = 'Command one of the tags in its formula.';
  return { code: 'read-only', message: `tag: ${quote(tag)} is read-only. ${advice}` };
}

function refusedValueMistake(
  { object, page, unknownAttributes }: CheckedElement,
  tag: string,
): Mistake | undefined {
  const hasFixedValue = object instanceof ButtonElement.kind || object instanceof WriteBehavior;
  const authoredValue =
    hasFixedValue && !unknownAttributes.has('value') ? object.authored.value : undefined;
  if (authoredValue === undefined) return undefined;
  const entry = page.tags.entry(tag)!;
  const { value, message } = toDeclaredType(readingOf(authoredValue), entry.spec);
  const isOutsideLimits = value !== null && !isWithinLimits(value, entry.spec!);
  const reason = isOutsideLimits ? `${value} is outside the write limits.` : message;
  if (!reason) return undefined;
  return {
    code: 'odd-value',
    message: `value: the tag ${quote(tag)} would refuse this value: ${reason}`,
  };
}

/** Several views may each declare the tag, and only the first declaration is in the store. */
const isDeclaredTwice = ({ page }: CheckedElement, tag: string): boolean =>
  page.elements.filter(({ object }) => object instanceof Tag && object.fullName === tag).length > 1;

/** A control that is disabled, or is in a disabled node or fieldset, only shows its tag. */
const isDisabled = (element: CheckedElement | undefined): boolean =>
  !!element &&
  (!!element.object?.authored.disabled ||
    (element.matches('fieldset') && element.hasAttribute('disabled')) ||
    isDisabled(element.parentElement));
