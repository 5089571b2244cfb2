import type { SearchLocation } from '../../markup/location-element.js';
import { findDefinition } from '../../markup/templates/definitions.js';
import { checkExpansion, MAX_NODES } from '../../markup/templates/expansion-limit.js';
import { type LazyList, missingMarkup } from '../../markup/templates/expansion.js';
import type { TemplateValues } from '../../markup/templates/placeholders.js';
import { CheckedElement } from './checked-element.js';
import {
  CheckedInstance,
  type CheckedInstanceOptions,
  checkedValuesOfUse,
  createElements,
  instancesAround,
  unknownValues,
  valuesOfItems,
} from './checked-instance.js';
import { define, type Definition, publishedBy } from './definitions.js';
import type { Files } from './files.js';
import type { Page } from './page.js';
import { MAX_DEPTH, ParsedElement } from './parse.js';
import { createObject } from './objects.js';
import { expandTagList } from './tag-lists.js';

const DEFINERS = 'cgi-block, cgi-component';
const CONTAINERS = 'cgi-include, cgi-list, cgi-repeat, cgi-view';
/** The checker opens every view and row at once, so it also limits all expansions of a page together. */
const MAX_ELEMENTS = 5 * MAX_NODES;

/**
 * Creates every element that a page can ever contain, including the elements of its templates and
 * files.
 */
export class Expander {
  /** The top-level elements of the templates that nothing uses. */
  readonly unused: CheckedElement[] = [];
  /** Elements that have been made, but not yet expanded. */
  #pending: CheckedElement[] = [];
  /** Custom elements whose block or component may be defined in a later round. */
  #possibleUses: CheckedElement[] = [];
  #elementCount = 0;

  constructor(
    readonly page: Page,
    readonly files: Files,
  ) {}

  async expand(document: ParsedElement): Promise<CheckedElement> {
    const { page } = this;
    const root = new CheckedElement(page, document);
    root.children = createElements(document, root, undefined, this.#pending);
    page.base = this.#pending.find((each) => each.matches('base'))?.attributes.get('href') ?? '';
    await this.#expandPending();
    const definitions = [...page.blocks.values(), ...page.components.values()];
    for (const { used, definer, markup, properties } of definitions) {
      if (used || !markup) continue;
      const values = unknownValues(properties);
      const options = { values, copies: 1, inShadowRoot: true, isUnused: true };
      for (const element of this.#instantiate(definer, markup, options)) this.unused.push(element);
    }
    await this.#expandPending();
    return root;
  }

  /** Works in rounds, since a definition may come after its uses, or from a file. */
  async #expandPending(): Promise<void> {
    while (this.#pending.length) {
      const round = this.#pending;
      this.#pending = [];
      const elementsNamed = (names: string) => round.filter((element) => element.matches(names));
      for (const element of elementsNamed('cgi-location')) {
        if (element.instance?.isUnused) continue;
        this.page.locations.push((this.#createObject(element) as SearchLocation).props);
      }
      for (const element of elementsNamed(DEFINERS)) await this.#define(element);
      for (const element of elementsNamed(CONTAINERS)) await this.#fillContainer(element);
      for (const element of elementsNamed('cgi-tags')) {
        this.#createObject(element);
        await expandTagList(element, this.files);
      }
      const customElements = round.filter(({ localName }) => localName.includes('-'));
      this.#possibleUses = this.#possibleUses.concat(customElements).filter((element) => {
        const definition = findDefinition(element, this.page);
        if (definition) this.#fillUse(element, definition);
        return !definition;
      });
    }
  }

  async #define(definer: CheckedElement): Promise<void> {
    const { name, src } = this.#createObject(definer).props as { name?: string; src?: string };
    const markup = await this.#markupOf(definer);
    if (name && (markup ?? src)) define(definer, name.toLowerCase(), markup);
  }

  async #fillContainer(element: CheckedElement): Promise<void> {
    const { src: origin } = this.#createObject(element).props as { src?: string };
    const markup = await this.#markupOf(element);
    if (!markup) return;
    const list = valuesOfInstances(element);
    const copies = this.#checkLimits(element, markup, list.length, origin);
    for (let index = 0; copies && index < list.length && !this.#isFull; index++) {
      const values = list.at(index);
      for (const child of this.#instantiate(element, markup, { values, copies, origin }))
        element.children.push(child);
    }
  }

  #fillUse(use: CheckedElement, definition: Definition): void {
    const { kind, markup, properties } = definition;
    const object = createObject(use, kind);
    definition.used = true;
    // Each unused template is checked by itself, so the uses inside such a template are not
    // expanded.
    if (!markup || use.instance?.isUnused) return;
    const copies = this.#checkLimits(use, markup, 1, undefined);
    if (!copies) return;
    object.validateProperties();
    const values = checkedValuesOfUse(use, properties);
    use.shadow = this.#instantiate(use, markup, { values, copies, inShadowRoot: true });
  }

  async #markupOf(element: CheckedElement): Promise<ParsedElement | undefined> {
    const { src } = element.object!.props as { src?: string };
    if (src) return this.files.load(element, src);
    this.page.isIncomplete ||= element.unknownAttributes.has('src');
    const { template } = element;
    if (template && template.children.length + template.texts.length) return template;
    const isRequired = element.matches(`${DEFINERS}, cgi-repeat`);
    if (isRequired || (template && !element.matches('cgi-list')))
      element.report(missingMarkup(!!template));
    return undefined;
  }

  /**
   * Returns the number of copies on the whole page, or reports the exceeded limit and returns 0.
   */
  #checkLimits(
    element: CheckedElement,
    template: ParsedElement,
    count: number,
    origin: string | undefined,
  ): number {
    if (this.#isFull) return 0;
    if (element.depth > MAX_DEPTH) {
      const message = `the element is nested more than ${MAX_DEPTH} deep. Flatten the tree.`;
      element.report({ code: 'limit', message });
      return 0;
    }
    const outerInstances = instancesAround(element);
    const definitions = this.page;
    const check = checkExpansion({ element, template, count, origin, outerInstances, definitions });
    if (!check.problem) return check.copies;
    const { at } = check.cyclicUse instanceof ParsedElement ? check.cyclicUse : element.parsed;
    element.report(check.problem, undefined, at);
    return 0;
  }

  get #isFull(): boolean {
    return this.#elementCount > MAX_ELEMENTS;
  }

  #instantiate(
    templateOwner: CheckedElement,
    markup: ParsedElement,
    options: CheckedInstanceOptions,
  ): CheckedElement[] {
    if (this.#isFull) return [];
    const before = this.#pending.length;
    const topLevel = createElements(
      markup,
      templateOwner,
      new CheckedInstance(templateOwner, options),
      this.#pending,
    );
    this.#elementCount += Math.max(1, this.#pending.length - before);
    if (this.#isFull) {
      this.page.isIncomplete = true;
      const message = `the page's templates make more than ${MAX_ELEMENTS} elements. The rest are not checked.`;
      templateOwner.report({ code: 'limit', message });
    }
    return topLevel;
  }

  #createObject(element: CheckedElement) {
    return createObject(element, this.page.catalog.elements.get(element.localName)!);
  }
}

/** The placeholder values for each instance that a repeat, a list, a view or an include makes. */
function valuesOfInstances(element: CheckedElement): LazyList<TemplateValues | undefined> {
  if (element.matches('cgi-include')) return [undefined];
  return element.matches('cgi-view')
    ? [unknownValues(publishedBy(element))]
    : valuesOfItems(element);
}
