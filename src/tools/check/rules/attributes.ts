import { Behavior } from '../../../core/behavior.js';
import { quote } from '../../../core/problem.js';
import { attributeName } from '../../../core/property.js';
import { Source } from '../../../data/tags/source.js';
import { LIMITS, type Measurement } from '../../../data/tags/tag-spec.js';
import { Tag } from '../../../data/tags/tag.js';
import { UnknownBehavior } from '../../../markup/behavior-element.js';
import { isForeign, matchAttribute } from '../../../markup/binding/attributes.js';
import { Instrument } from '../../../kit/instrument/instrument.js';
import type { CheckedElement } from '../checked-element.js';

/** Finds attributes that a page accepts without an error, though they are most likely mistakes. */
export function checkAttributes(element: CheckedElement): void {
  const { object } = element;
  if (!object || object.fault || hasUnknownType(element)) return;
  for (const [attribute, text] of element.attributes) {
    const { property } = matchAttribute(attribute, object.schema) ?? {};
    if (property) checkDuration(element, attribute, text, object.schema[property]!.type);
    else if (isDescribingElement(element) && !isForeign(attribute)) {
      const message = `Unknown attribute ${quote(attribute)}, which is ignored. Look it up in the reference.`;
      element.reportAt(attribute, { code: 'ignored-attribute', message });
    }
  }
  const message =
    (object instanceof Tag || object instanceof Instrument) &&
    limitsMistake(measurementOf(element));
  if (message) element.report({ code: 'odd-value', message });
}

/**
 * True for a type that is unknown or given with `--allow`. Such an element, and its tags, may have
 * any attribute.
 */
const hasUnknownType = ({ object, parent }: CheckedElement): boolean =>
  object instanceof UnknownBehavior ||
  object?.constructor === Source ||
  (!!parent && !(object instanceof Behavior) && hasUnknownType(parent));

/** These elements are never styled, so an unknown attribute is unlikely to be for CSS or a script. */
const isDescribingElement = (element: CheckedElement): boolean =>
  element.matches('cgi-source, cgi-tag, cgi-tag-group, cgi-tags, cgi-alarm, cgi-behavior');

function checkDuration(
  element: CheckedElement,
  attribute: string,
  text: string,
  type: string,
): void {
  const number = text.trim();
  if ((type !== 'duration' && type !== 'timeout') || !/^[1-9]\d?$/.test(number)) return;
  const message = `${attribute}: a bare number is milliseconds. Write ${number}s or ${number}ms.`;
  element.report({ code: 'odd-value', message });
}

/** An instrument that sets one end of its range takes the other end from its tag, so the range may be reversed. */
function measurementOf({ object, page }: CheckedElement): Measurement {
  const authored: Measurement & { tag?: string } = object!.authored;
  const spec =
    authored.tag && (authored.min ?? authored.max) !== undefined
      ? page.tags.spec(authored.tag)
      : undefined;
  return { ...authored, min: authored.min ?? spec?.min, max: authored.max ?? spec?.max };
}

function limitsMistake(spec: Measurement): string | undefined {
  const { min = NaN, max = NaN, lowAlarm, lowWarning, highWarning, highAlarm } = spec;
  if (highWarning! > highAlarm!)
    return 'high-warning: the warning limit lies above high-alarm. Swap the two.';
  if (lowWarning! < lowAlarm!)
    return 'low-warning: the warning limit lies below low-alarm. Swap the two.';
  const [low, high] = min > max ? [max, min] : [min, max];
  const outside = LIMITS.find((limit) => spec[limit]! < low || spec[limit]! > high);
  if (!outside) return undefined;
  return `${attributeName(outside)}: ${spec[outside]} lies outside the range. Change the limit, min or max.`;
}
