import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';

/** Picks some items of a list. */
export interface Filter {
  /** As it is written between the brackets. */
  readonly text: string;
  test(item: unknown): boolean;
  /** A field that has this value in every item that passes. Such items are found by an index. */
  readonly key?: FilterKey | undefined;
}

export interface FilterKey {
  readonly path: Path;
  /** `path` as text, such as `@.id`. */
  readonly name: string;
  /** The value as text, and its type if that matters. */
  readonly value: string;
  readonly type?: string;
}

/** A field's name or an item's position, a negative position that counts from the end, or a filter. */
export type Step = string | number | Filter;
export type Path = readonly Step[];

/** One way through a message: the message itself, and then what each step of a path has led to. */
export type Trail = readonly unknown[];

export const ALL_ITEMS: Filter = { text: '*', test: () => true };

export const isFilter = (step: Step | undefined): step is Filter => typeof step === 'object';

export const isContainer = (json: unknown): json is Record<string, unknown> =>
  typeof json === 'object' && !!json && !(json instanceof Invalid);

export function stepText(step: Step): string {
  if (isFilter(step)) return `[${step.text}]`;
  if (typeof step === 'number' || /^\d+$/.test(step)) return `[${step}]`;
  return /[.[\]]/.test(step) ? `['${step}']` : `.${step}`;
}

/** A path as an author writes it. */
export const pathText = (path: Path): string => path.map(stepText).join('').replace(/^\./, '');

/** How many steps two paths have in common at their start. */
export function sharedSteps(a: Path, b: Path): number {
  const differing = a.findIndex((step, i) => i >= b.length || stepText(step) !== stepText(b[i]!));
  return differing < 0 ? a.length : differing;
}

/** The indexes of one message's lists, so that a thousand filters need one pass over a list. */
export class ListIndexes {
  readonly #byList = new Map<object, Map<string, Map<string, unknown[]>>>();

  /** The items of a list whose key field reads as the key's value. */
  find(list: object, key: FilterKey): readonly unknown[] {
    let indexes = this.#byList.get(list);
    if (!indexes) {
      indexes = new Map();
      this.#byList.set(list, indexes);
    }
    let index = indexes.get(key.name);
    if (!index) {
      index = indexBy(list, key.path);
      indexes.set(key.name, index);
    }
    return index.get(key.value) ?? [];
  }
}

/** The items of a list, by the text of a field. */
export function indexBy(list: object, path: Path): Map<string, unknown[]> {
  const index = new Map<string, unknown[]>();
  for (const item of Object.values(list)) {
    const value = fieldOf(item, path);
    if (value === undefined || isContainer(value)) continue;
    const text = `${value as string}`;
    const items = index.get(text);
    if (items) items.push(item);
    else index.set(text, [item]);
  }
  return index;
}

/** What lies at a path that has no filter, or `undefined` if anything on the way is missing. */
export function fieldOf(json: unknown, path: Path): unknown {
  let value = json;
  for (const step of path)
    value = isContainer(value) ? child(value, step as string | number) : undefined;
  return value;
}

/**
 * Follows a path to each item that its filters pick. There is always a trail. It ends in `undefined`
 * if the message is silent about that place.
 */
export function select(json: unknown, path: Path, indexes?: ListIndexes): Trail[] {
  let trails = [[json]];
  for (const step of path) {
    if (!isFilter(step)) {
      for (const trail of trails) trail.push(child(trail.at(-1), step));
      continue;
    }
    const branches: unknown[][] = [];
    for (const trail of trails)
      for (const item of itemsOf(trail.at(-1), step, indexes)) branches.push([...trail, item]);
    trails = branches;
  }
  return trails;
}

/** What lies at a path: of several items, the last. It is `undefined` if the message is silent about that. */
export const follow = (json: unknown, path: Path, indexes?: ListIndexes): unknown =>
  select(json, path, indexes)
    .findLast((trail) => trail.at(-1) !== undefined)
    ?.at(-1);

function child(parent: unknown, step: string | number): unknown {
  if (parent === null || parent === undefined || parent instanceof Invalid) return parent;
  if (typeof parent !== 'object')
    return new Invalid(`${quote(parent)} has no field ${quote(step)}.`);
  if (typeof step === 'number') return Array.isArray(parent) ? parent.at(step) : undefined;
  return Object.hasOwn(parent, step) ? (parent as Record<string, unknown>)[step] : undefined;
}

function itemsOf(list: unknown, filter: Filter, indexes?: ListIndexes): unknown[] {
  if (list === null || list === undefined || list instanceof Invalid) return [list];
  if (typeof list !== 'object') return [new Invalid(`${quote(list)} is not a list.`)];
  const candidates = filter.key && indexes ? indexes.find(list, filter.key) : Object.values(list);
  const items = candidates.filter((item) => filter.test(item));
  return items.length ? items : [undefined];
}
