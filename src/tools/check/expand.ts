import { attributeName } from '../../core/property.js';
import type { SearchLocation } from '../../elements/location-element.js';
import type { Repeat } from '../../elements/repeat-element.js';
import { noMarkup } from '../../elements/templates/content.js';
import { holdsItself, MOST_NODES, TOO_MANY } from '../../elements/templates/expansion-limit.js';
import { copiesAround, Copy, type CopyOptions, makeItems, UNKNOWN } from './copy.js';
import { define, type Definition, definitionOf, publishedBy } from './definitions.js';
import type { Files } from './files.js';
import { Item } from './item.js';
import type { Page } from './page.js';
import { DEEPEST, type Written } from './parse.js';
import { makePart } from './parts.js';

const WITH_MARKUP = 'cgi-block, cgi-component, cgi-include, cgi-list, cgi-repeat, cgi-view';

/** For all the expansions of a page together, each of which may be within its own limit. */
const MOST_IN_ALL = 5 * MOST_NODES;

const unknownValues = (names: readonly string[]) =>
  new Map(names.map((name) => [attributeName(name), UNKNOWN]));

/** Makes all the elements that a page can come to have: those of its templates and files too. */
export class Expander {
  /** The copies of templates that nothing uses. */
  readonly trials: Item[] = [];
  #fresh: Item[] = [];
  /** Those that may turn out to be uses of a block or a component. */
  #undefined: Item[] = [];
  /** How many elements each outermost expansion has made. */
  readonly #made = new Map<Item, number>();
  #madeInAll = 0;

  constructor(
    readonly page: Page,
    readonly files: Files,
  ) {}

  async expand(document: Written): Promise<Item> {
    const { page } = this;
    const top = new Item(page, document);
    top.children.push(...makeItems(document, top, undefined, this.#fresh));
    page.base = this.#fresh.find((item) => item.matches('base'))?.attributes.get('href') ?? '';
    await this.#finish();
    for (const { used, definer, markup, properties } of [
      ...page.blocks.values(),
      ...page.components.values(),
    ]) {
      if (used || !markup) continue;
      const values = unknownValues(Object.keys(properties));
      for (const item of this.#copy(definer, markup, { values, shadow: true, trial: true }))
        this.trials.push(item);
    }
    await this.#finish();
    return top;
  }

  /** Goes in rounds, since a definition may come after its uses, or in a file. */
  async #finish(): Promise<void> {
    while (this.#fresh.length) {
      const round = this.#fresh;
      this.#fresh = [];
      for (const item of round.filter(
        (each) => each.matches('cgi-location') && !each.copy?.trial,
      )) {
        this.page.locations.push((this.#partOf(item) as SearchLocation).props);
      }
      for (const item of round) {
        if (item.matches(WITH_MARKUP)) await this.#open(item);
        else if (item.localName.includes('-')) this.#undefined.push(item);
      }
      this.#undefined = this.#undefined.filter((item) => {
        const definition = definitionOf(item);
        if (definition) this.#use(item, definition);
        return !definition;
      });
    }
  }

  async #open(item: Item): Promise<void> {
    const part = this.#partOf(item);
    const markup = await this.#markupOf(item);
    if (item.matches('cgi-block, cgi-component')) {
      const { name, src } = part.props as { name?: string; src?: string };
      if (name && (markup ?? src)) define(item, name.toLowerCase(), markup);
    } else if (markup) {
      const list = item.matches('cgi-repeat')
        ? this.#listOf(item)
        : { length: 1, at: () => this.#valuesOf(item) };
      if (!this.#admit(item, markup, list.length, item.attributes.get('src'))) return;
      for (let index = 0; index < list.length; index++) {
        for (const child of this.#copy(item, markup, { values: list.at(index) }))
          item.children.push(child);
      }
    }
  }

  async #markupOf(item: Item): Promise<Written | undefined> {
    const { src } = item.part!.props as { src?: string };
    if (src) return this.files.load(item, src);
    this.page.partial ||= item.unknown.has('src');
    const { template } = item;
    if (template && template.children.length + template.texts.length) return template;
    const required = item.matches('cgi-block, cgi-component, cgi-repeat');
    if (required || (template && !item.matches('cgi-list'))) item.report(noMarkup(!!template));
    return undefined;
  }

  #valuesOf(item: Item): Map<string, unknown> | undefined {
    if (item.matches('cgi-include')) return undefined;
    return unknownValues(
      item.matches('cgi-list') ? ['item', 'index'] : Object.keys(publishedBy(item)),
    );
  }

  /** The values for each copy. A list that a script gives is stood for by one unknown item. */
  #listOf(item: Item): { length: number; at(index: number): Map<string, unknown> } {
    const repeat = item.part as Repeat;
    const { items, count, to, as } = repeat.props;
    if (
      repeat.fault ??
      repeat.validate() ??
      (item.unknown.size || (items ?? count ?? to) === undefined)
    ) {
      return {
        length: 1,
        at: () =>
          new Map([
            ['index', UNKNOWN],
            [as, UNKNOWN],
          ]),
      };
    }
    const { list } = repeat;
    return {
      length: list.length,
      at: (index) =>
        new Map([
          ['index', index],
          [as, list.at(index)],
        ]),
    };
  }

  #use(item: Item, definition: Definition): void {
    const { kind, markup, properties, name } = definition;
    const part = makePart(item, kind);
    definition.used = true;
    // Every template that nothing uses has a trial of its own.
    if (!markup || item.copy?.trial || !this.#admit(item, markup, 1, name)) return;
    part.checkSetUp();
    const values = new Map<string, unknown>();
    for (const key of Object.keys(properties)) {
      const attribute = attributeName(key);
      const value: unknown = Reflect.get(part.props, key);
      // The stand-in for a value that is wrong or missing would only lead to more mistakes.
      const doubtful =
        item.unknown.has(attribute) || (part.fault && value === properties[key]!.default);
      values.set(attribute, doubtful ? UNKNOWN : value);
    }
    item.shadow = this.#copy(item, markup, { values, shadow: true });
  }

  #admit(item: Item, markup: Written, count: number, name: string | undefined): boolean {
    if (this.#madeInAll > MOST_IN_ALL) return false;
    const around = copiesAround(item);
    if (around.some((copy) => copy.markup === markup)) {
      item.report(holdsItself(name));
      return false;
    }
    if (item.depth > DEEPEST) {
      item.report({
        code: 'limit',
        message: `it is nested more than ${DEEPEST} deep. Flatten the tree.`,
      });
      return false;
    }
    const outermost = around.at(-1)?.maker ?? item;
    const before = this.#made.get(outermost) ?? 0;
    const made = before + count * Math.max(1, markup.size);
    this.#made.set(outermost, made);
    if (made <= MOST_NODES) return this.#spend(item, made - before);
    if (before <= MOST_NODES) outermost.report(TOO_MANY, undefined, outermost.written.at);
    // As on a page, none of it is left.
    outermost.shadow &&= [];
    const own = outermost.children.findIndex(({ copy }) => copy !== outermost.copy);
    if (own >= 0) outermost.children.length = own;
    return false;
  }

  #spend(item: Item, elements: number): boolean {
    if ((this.#madeInAll += elements) <= MOST_IN_ALL) return true;
    this.page.partial = true;
    const message = `the page's templates make more than ${MOST_IN_ALL} elements. The rest are not checked.`;
    item.report({ code: 'limit', message });
    return false;
  }

  #copy(maker: Item, markup: Written, options: CopyOptions): Item[] {
    return makeItems(markup, maker, new Copy(maker, markup, options), this.#fresh);
  }

  #partOf(item: Item) {
    return makePart(item, this.page.catalog.elements.get(item.localName)!);
  }
}
