import { Behavior } from '../../../core/behavior.js';
import { quote } from '../../../core/problem.js';
import { attributeName } from '../../../core/property.js';
import { Source } from '../../../data/tags/source.js';
import { LIMITS, type Measurement } from '../../../data/tags/tag-spec.js';
import { Tag } from '../../../data/tags/tag.js';
import { UnknownBehavior } from '../../../markup/behavior-element.js';
import { isForeign, meaningOf } from '../../../markup/binding/attributes.js';
import { Instrument } from '../../../kit/instrument/instrument.js';
import type { Item } from '../item.js';

/** Finds attributes that a page takes in silence, though they can hardly be meant. */
export function checkAttributes(item: Item): void {
  const { part } = item;
  if (!part || part.fault || hasUnknownType(item)) return;
  for (const [attribute, text] of item.attributes) {
    const { property } = meaningOf(attribute, part.schema) ?? {};
    if (property) checkDuration(item, attribute, text, part.schema[property]!.type);
    else if (onlyDescribes(item) && !isForeign(attribute)) {
      const message = `${quote(attribute)} is no attribute of it, and is ignored. Look it up in the reference.`;
      item.report({ code: 'ignored-attribute', message }, undefined, item.positionOf(attribute));
    }
  }
  const message =
    (part instanceof Tag || part instanceof Instrument) && limitsMistake(measurementOf(item));
  if (message) item.report({ code: 'odd-value', message });
}

/** Such as one that is taken on trust, whose attributes and whose tags' could be any. */
const hasUnknownType = ({ part, holder }: Item): boolean =>
  part instanceof UnknownBehavior ||
  part?.constructor === Source ||
  (!!holder && !(part instanceof Behavior) && hasUnknownType(holder));

/** Nothing styles or scripts these by attributes of its own. */
const onlyDescribes = (item: Item): boolean =>
  item.matches('cgi-source, cgi-tag, cgi-tag-group, cgi-alarm, cgi-behavior');

function checkDuration(item: Item, attribute: string, text: string, type: string): void {
  const number = text.trim();
  if ((type !== 'duration' && type !== 'timeout') || !/^[1-9]\d?$/.test(number)) return;
  const message = `${attribute}: a bare number is milliseconds. Write ${number}s or ${number}ms.`;
  item.report({ code: 'odd-value', message });
}

/** An instrument that gives one end of its range has the other from its tag, and so may be reversed. */
function measurementOf({ part, page }: Item): Measurement {
  const own: Measurement & { tag?: string } = part!.authored;
  const spec = own.tag && (own.min ?? own.max) !== undefined ? page.tags.spec(own.tag) : undefined;
  return { ...own, min: own.min ?? spec?.min, max: own.max ?? spec?.max };
}

function limitsMistake(spec: Measurement): string | undefined {
  const { min = NaN, max = NaN, lowAlarm, lowWarning, highWarning, highAlarm } = spec;
  if (highWarning! > highAlarm!) return 'high-warning: it lies above high-alarm. Swap the two.';
  if (lowWarning! < lowAlarm!) return 'low-warning: it lies below low-alarm. Swap the two.';
  const [low, high] = min > max ? [max, min] : [min, max];
  const outside = LIMITS.find((limit) => spec[limit]! < low || spec[limit]! > high);
  return outside && `${attributeName(outside)}: ${spec[outside]} lies outside its range.`;
}
