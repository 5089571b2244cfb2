import { attributeName, type Schema } from '../../core/property.js';
import { itemsIn } from '../../markup/templates/items.js';
import type { Repeat } from '../../markup/templates/repeat.js';
import { UNKNOWN } from './copy.js';
import { publishedBy } from './definitions.js';
import type { Item } from './item.js';

type Values = Map<string, unknown>;

/** As long as a list, but with nothing made yet. */
interface Sequence<T> {
  readonly length: number;
  at(index: number): T;
}

export const unknownValues = (names: readonly string[]): Values =>
  new Map(names.map((name) => [attributeName(name), UNKNOWN]));

/** What fills the holes in each copy that a repeat, a list, a view or an include makes. */
export function valuesOfCopies(item: Item): Sequence<Values | undefined> {
  if (item.matches('cgi-include')) return [undefined];
  if (item.matches('cgi-view')) return [unknownValues(Object.keys(publishedBy(item)))];
  const { as = 'item' } = item.part!.props as { as?: string };
  const valuesOf = (index: unknown, entry: unknown): Values =>
    new Map(Object.entries({ index, [as]: entry }));
  const entries = writtenEntries(item);
  // One unknown entry stands for a list that a script gives.
  if (!entries) return [valuesOf(UNKNOWN, UNKNOWN)];
  return { length: entries.length, at: (index) => valuesOf(index, entries.at(index)) };
}

function writtenEntries(item: Item): Sequence<unknown> | undefined {
  if (item.unknown.size) return undefined;
  if (item.matches('cgi-list')) return itemsIn(item.attributes.get('items'));
  const repeat = item.part as Repeat;
  const { items, count, to } = repeat.props;
  const mistaken = repeat.fault ?? repeat.validate();
  return mistaken || (items ?? count ?? to) === undefined ? undefined : repeat.list;
}

/** What fills the holes in one use of a block or a component. */
export function valuesOfUse({ part, unknown }: Item, properties: Schema): Values {
  const values: Values = new Map();
  for (const [name, meta] of Object.entries(properties)) {
    const attribute = attributeName(name);
    const value: unknown = Reflect.get(part!.props, name);
    // The stand-in for a value that is wrong or missing would only lead to more mistakes.
    const doubtful = unknown.has(attribute) || (part!.fault && value === meta.default);
    values.set(attribute, doubtful ? UNKNOWN : value);
  }
  return values;
}
