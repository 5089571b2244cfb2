import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';

/** Picks some items of a list. */
export interface Filter {
  /** The filter as it is written between the brackets. */
  readonly text: string;
  readonly test: (item: unknown) => boolean;
  /** A field that has this value in every item that passes. Such items are found by an index. */
  readonly key?: FilterKey | undefined;
}

export interface FilterKey {
  readonly path: Path;
  /** `path` as text, such as `@.id`. */
  readonly name: string;
  /** The value as text, and its type if the type must match too. */
  readonly value: string;
  readonly type?: string;
}

/** A field's name or an item's position, a negative position that counts from the end, or a filter. */
export type Step = string | number | Filter;
export type Path = readonly Step[];

/** One match of a path: the message itself, followed by the value that each step led to. */
export type PathMatch = readonly unknown[];

export const ALL_ITEMS: Filter = { text: '*', test: () => true };

export const isFilter = (step: Step | undefined): step is Filter => typeof step === 'object';

export const isContainer = (json: unknown): json is Record<string, unknown> =>
  typeof json === 'object' && !!json && !(json instanceof Invalid);

function stepText(step: Step): string {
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

/** The items of one list, by the text of a field. */
export class ListIndex {
  readonly #items: unknown[];
  /** For each text, the position of its first item. */
  readonly #first = new Map<string, number>();
  /** For each position, the position of the next item with the same text, or 0. This avoids an array for each text. */
  readonly #next: Uint32Array;

  constructor(list: object, path: Path) {
    this.#items = Array.isArray(list) ? list : Object.values(list);
    this.#next = new Uint32Array(this.#items.length);
    for (let position = this.#items.length - 1; position >= 0; position--) {
      const value = fieldOf(this.#items[position], path);
      if (value === undefined || isContainer(value)) continue;
      const text = `${value as string}`;
      this.#next[position] = this.#first.get(text) ?? 0;
      this.#first.set(text, position);
    }
  }

  get texts(): string[] {
    return [...this.#first.keys()];
  }

  find(text: string): unknown[] {
    let position = this.#first.get(text);
    if (position === undefined) return [];
    const found = [this.#items[position]];
    for (position = this.#next[position]; position; position = this.#next[position])
      found.push(this.#items[position]);
    return found;
  }
}

/** The indexes of one message's lists, so that a thousand filters need one pass over a list. */
export class ListIndexes {
  readonly #byList = new Map<object, Map<string, ListIndex>>();

  of(list: object, key: FilterKey): ListIndex {
    let indexes = this.#byList.get(list);
    if (!indexes) {
      indexes = new Map();
      this.#byList.set(list, indexes);
    }
    let index = indexes.get(key.name);
    if (!index) {
      index = new ListIndex(list, key.path);
      indexes.set(key.name, index);
    }
    return index;
  }
}

/** The value at a path that has no filter, or `undefined` if a step is missing. */
export function fieldOf(json: unknown, path: Path): unknown {
  let value = json;
  for (const step of path)
    value = isContainer(value) ? child(value, step as string | number) : undefined;
  return value;
}

/**
 * Follows a path to each item that its filters select. There is always at least one match, which ends in
 * `undefined` if the message has no such field.
 */
export function select(json: unknown, path: Path, indexes?: ListIndexes): PathMatch[] {
  let matches = [[json]];
  for (const step of path) {
    if (!isFilter(step)) {
      for (const match of matches) match.push(child(match.at(-1), step));
      continue;
    }
    const branches: unknown[][] = [];
    for (const match of matches)
      for (const item of itemsOf(match.at(-1), step, indexes)) branches.push([...match, item]);
    matches = branches;
  }
  return matches;
}

/** The value at a path, or `undefined` if there is no such field. If a filter selects several, the last is used. */
export function valueAt(json: unknown, path: Path, indexes?: ListIndexes, startDepth = 0): unknown {
  let value = json;
  for (let depth = startDepth; depth < path.length; depth++) {
    const step = path[depth]!;
    if (!isFilter(step)) {
      value = child(value, step);
      continue;
    }
    return itemsOf(value, step, indexes)
      .map((item) => valueAt(item, path, indexes, depth + 1))
      .findLast((found) => found !== undefined);
  }
  return value;
}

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
  const { key, test } = filter;
  const candidates = key && indexes ? indexes.of(list, key).find(key.value) : Object.values(list);
  const items = candidates.filter(test);
  return items.length ? items : [undefined];
}
