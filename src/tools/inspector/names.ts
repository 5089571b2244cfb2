import type { CoreObject } from '../../core/core-object.js';
import { attributeName } from '../../core/property.js';
import { elementFor, isBehavior, isNode } from './objects.js';

const MAX_LENGTH = 80;

/** The properties that best identify a core object, in order of preference. */
const IDENTIFYING_PROPERTIES = [
  'label',
  'tag',
  'event',
  'property',
  'name',
  'state',
  'formula',
  'text',
];

/** Truncates text for display, because a value may be a megabyte long. */
export const shorten = (text: string, maxLength = MAX_LENGTH): string =>
  text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;

export const elementName = ({ localName, id }: Element): string =>
  localName.replace(/^cgi-/, '') + (id && `#${shorten(id)}`);

/** The display name of a core object, such as `rect#lamp` or `event-handler`. */
export function nameOf(object: CoreObject): string {
  const element = elementFor(object);
  if (!element && isBehavior(object)) return object.meta.name;
  if (!element) return isNode(object) ? object.kind : 'part';
  const type = isBehavior(object) && element.getAttribute('type');
  return type ? shorten(type + (element.id && `#${element.id}`)) : elementName(element);
}

/** A few words on how a core object is set up. */
export function summaryOf(object: CoreObject): string {
  const { authored } = object;
  const identifier = IDENTIFYING_PROPERTIES.map((name) => authored[name]).find(
    (value) => value && typeof value === 'string',
  );
  // For a condition, the expected value matters as much as the tag, so all attributes are listed.
  const isCondition = isBehavior(object) && object.hasRole('condition') && elementFor(object);
  if (identifier && !isCondition) return shorten(identifier as string);
  const element = isBehavior(object) ? elementFor(object) : undefined;
  const setAttributes = Object.keys(object.schema)
    .map(attributeName)
    .filter((name) => element?.hasAttribute(name));
  return shorten(setAttributes.map((name) => `${name}="${element!.getAttribute(name)}"`).join(' '));
}

export const fullName = (object: CoreObject): string =>
  `${nameOf(object)} ${summaryOf(object)}`.trim();

/** A short text for a value of any type. */
export function valueText(value: unknown): string {
  if (value === null || value === undefined) return '';
  // Seven digits are easier to read than fifteen.
  if (typeof value === 'number') return `${value % 1 ? Number(value.toPrecision(7)) : value}`;
  if (typeof value === 'string' || typeof value === 'boolean') return shorten(`${value}`);
  if (isNode(value) || isBehavior(value)) return nameOf(value);
  if (!Array.isArray(value)) return '…';
  const items = value.slice(0, 16).map((item) => (Array.isArray(item) ? '…' : valueText(item)));
  return shorten(items.join(' '));
}
