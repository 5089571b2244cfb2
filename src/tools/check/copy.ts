import type { Problem } from '../../core/problem.js';
import { fillerFor } from '../../markup/templates/filler.js';
import { Item } from './item.js';
import { isTemplate, type Text, type Written } from './parse.js';

/** Stands for a value that only a running page has, such as a view's parameter. */
export const UNKNOWN = Symbol('unknown');

/** Notes whether a hole has asked for a value that is unknown. */
class Values extends Map<string, unknown> {
  missed = false;

  override get(name: string): unknown {
    const value = super.get(name);
    this.missed ||= value === UNKNOWN;
    return value === UNKNOWN ? undefined : value;
  }
}

export interface CopyOptions {
  /** With none, braces are plain text. */
  readonly values?: ReadonlyMap<string, unknown> | undefined;
  /** True for a block or a component, which sees no names from around it. */
  readonly shadow?: boolean;
  /** True if it is made only to be read, and never runs. */
  readonly trial?: boolean;
}

/** One copy of a template or a file. */
export class Copy {
  /** The copy that its maker stands in, if its names and ids apply here too. */
  readonly outer: Copy | undefined;
  readonly root: Item | undefined;
  readonly trial: boolean;
  readonly #values: Values;
  readonly #names: string[] | undefined;

  constructor(
    readonly maker: Item,
    readonly markup: Written,
    { values, shadow, trial }: CopyOptions,
  ) {
    this.outer = shadow ? undefined : maker.copy;
    this.root = shadow ? maker : maker.root;
    this.trial = !!(trial ?? maker.copy?.trial);
    this.#values = new Values([...(this.outer ? this.outer.#values : []), ...(values ?? [])]);
    this.#names = values && [...this.#values.keys()];
  }

  /** Fills an attribute or, with none named, a text. */
  fill(item: Item, { value, at }: Text, attribute?: string): string | undefined {
    const told = { report: (problem: Problem) => item.report(problem, undefined, at) };
    const filler = this.#names && fillerFor(told, value, this.#names, item, attribute);
    if (!filler) return value;
    this.#values.missed = false;
    const filled = filler(this.#values);
    if (attribute && this.#values.missed) item.unknown.add(attribute);
    return filled;
  }
}

/** Makes the elements of some markup, and adds each to `made`. Returns those at its top. */
export function makeItems(
  markup: Written,
  parent: Item,
  copy: Copy | undefined,
  made: Item[],
): Item[] {
  const fill = (item: Item, text: Text, name?: string) =>
    copy ? copy.fill(item, text, name) : text.value;
  if (markup === copy?.markup) for (const text of markup.texts) fill(parent, text);
  return markup.children
    .filter((written) => !isTemplate(written))
    .map((written) => {
      const item = new Item(parent.page, written, parent, copy);
      made.push(item);
      for (const [name, text] of written.attributes) {
        const value = fill(item, text, name);
        if (value !== undefined) item.attributes.set(name, value);
      }
      if (item.matches('script, style')) return item;
      item.text = written.texts.map((text) => fill(item, text)).join('');
      for (const child of makeItems(written, item, copy, made)) item.children.push(child);
      return item;
    });
}

/** The copies that an element is in, through shadow roots, from the innermost out. */
export function copiesAround(item: Item): Copy[] {
  const copies = [];
  for (let { copy } = item; copy; copy = copy.maker.copy) copies.push(copy);
  return copies;
}
