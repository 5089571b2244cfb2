import type { SearchLocation } from '../../markup/location-element.js';
import { noMarkup } from '../../markup/templates/content.js';
import { Copy, type CopyOptions, makeItems } from './copy.js';
import { define, type Definition, definitionOf } from './definitions.js';
import { ExpansionLimits } from './expansion-limits.js';
import type { Files } from './files.js';
import { Item } from './item.js';
import type { Page } from './page.js';
import type { Written } from './parse.js';
import { makePart } from './parts.js';
import { unknownValues, valuesOfCopies, valuesOfUse } from './template-values.js';

const WITH_MARKUP = 'cgi-block, cgi-component, cgi-include, cgi-list, cgi-repeat, cgi-view';

/** Makes all the elements that a page can come to have: those of its templates and files too. */
export class Expander {
  /** The copies of templates that nothing uses. */
  readonly trials: Item[] = [];
  #fresh: Item[] = [];
  /** Those whose block or component may be yet to come. */
  #maybeUses: Item[] = [];
  readonly #limits = new ExpansionLimits();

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
      const locations = round.filter((item) => item.matches('cgi-location') && !item.copy?.trial);
      for (const item of locations) {
        this.page.locations.push((this.#partOf(item) as SearchLocation).props);
      }
      for (const item of round) {
        if (item.matches(WITH_MARKUP)) await this.#open(item);
        else if (item.localName.includes('-')) this.#maybeUses.push(item);
      }
      this.#maybeUses = this.#maybeUses.filter((item) => {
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
      const list = valuesOfCopies(item);
      if (!this.#limits.admit(item, markup, list.length, item.attributes.get('src'))) return;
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

  #use(item: Item, definition: Definition): void {
    const { kind, markup, properties, name } = definition;
    const part = makePart(item, kind);
    definition.used = true;
    // Every template that nothing uses has a trial of its own.
    if (!markup || item.copy?.trial || !this.#limits.admit(item, markup, 1, name)) return;
    part.checkSetUp();
    item.shadow = this.#copy(item, markup, { values: valuesOfUse(item, properties), shadow: true });
  }

  #copy(maker: Item, markup: Written, options: CopyOptions): Item[] {
    return makeItems(markup, maker, new Copy(maker, markup, options), this.#fresh);
  }

  #partOf(item: Item) {
    return makePart(item, this.page.catalog.elements.get(item.localName)!);
  }
}
