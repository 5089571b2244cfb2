import { WriteBehavior } from '../../../behaviors/actions/write.js';
import { quote } from '../../../core/problem.js';
import { readingOf } from '../../../core/reading.js';
import { LinkedTag } from '../../../data/connection/linked-tag.js';
import { Tag } from '../../../data/tags/tag.js';
import { conform } from '../../../data/tags/tag-entry.js';
import { isWithinLimits } from '../../../data/tags/tag-spec.js';
import { ButtonElement } from '../../../components/button/button-element.js';
import { ControlNode } from '../../../kit/control/control-node.js';
import type { Mistake } from '../finding.js';
import type { CheckedElement } from '../checked-element.js';
import { possibleTags } from './tags.js';

/** Finds a control or an action whose every command would be refused. */
export function checkCommands(element: CheckedElement): void {
  const { object, page } = element;
  if (!(object instanceof ControlNode || object instanceof WriteBehavior) || isDisabled(element))
    return;
  for (const tag of possibleTags(element, 'tag')) {
    const spec = page.tags.spec(tag);
    if (!spec || spec.fault || (spec.host as CheckedElement).unknown.size) continue;
    const [attribute, mistake] =
      spec.remote && !spec.send
        ? ['tag', readOnly(element, tag)]
        : ['value', refusedValue(element, tag)];
    if (!mistake || isDeclaredTwice(element, tag)) continue;
    // One finding is enough, as the other possible tags most likely have the same mistake.
    return element.report(mistake, undefined, element.positionOf(attribute));
  }
}

function readOnly({ page }: CheckedElement, tag: string): Mistake {
  const advice =
    (page.tags.spec(tag)!.host as CheckedElement).object instanceof LinkedTag
      ? 'Give it a place to write to, such as a write-topic.'
      : 'Give it answer-after, or declare it outside the simulator.';
  return { code: 'read-only', message: `tag: ${quote(tag)} is read-only. ${advice}` };
}

function refusedValue({ object, page, unknown }: CheckedElement, tag: string): Mistake | undefined {
  const fixed = object instanceof ButtonElement.kind || object instanceof WriteBehavior;
  const given = fixed && !unknown.has('value') ? object.authored.value : undefined;
  if (given === undefined) return undefined;
  const entry = page.tags.entry(tag)!;
  const { value, message } = conform(readingOf(given), entry.spec);
  const outside = value !== null && !isWithinLimits(value, entry.spec!);
  const reason = outside ? `${value} is outside its limits.` : message;
  if (!reason) return undefined;
  return { code: 'odd-value', message: `value: the tag ${quote(tag)} would refuse it: ${reason}` };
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
