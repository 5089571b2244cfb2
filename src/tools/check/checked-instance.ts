import type { Problem } from '../../core/problem.js';
import { attributeName, type Schema } from '../../core/property.js';
import {
  BaseInstance,
  type InstanceOptions,
  itemsIn,
  type LazyList,
  takesPlaceholders,
  valuesOfItem,
  valuesOfUse,
} from '../../markup/templates/expansion.js';
import { interpolatorFor, type TemplateValues } from '../../markup/templates/placeholders.js';
import type { Repeat } from '../../markup/templates/repeat.js';
import { CheckedElement } from './checked-element.js';
import type { ParsedElement, ParsedText } from './parse.js';

/** Represents a value that is known only in a running page, such as a view's parameter. */
const UNKNOWN = Symbol('unknown');

/** Records whether a placeholder has read an unknown value. */
class RecordingValues extends Map<string, unknown> {
  hasReadUnknown = false;

  override get(name: string): unknown {
    const value = super.get(name);
    this.hasReadUnknown ||= value === UNKNOWN;
    return value === UNKNOWN ? undefined : value;
  }
}

export interface CheckedInstanceOptions extends Omit<InstanceOptions<never>, 'object' | 'outer'> {
  /**
   * True for a block or a component, whose placeholders cannot use the values of outer templates.
   */
  readonly inShadowRoot?: boolean;
  /** True for a template that nothing uses. Its attributes are checked, but it never runs. */
  readonly isUnused?: boolean;
}

/** One copy of a template or a file, as the checker makes it. */
export class CheckedInstance extends BaseInstance {
  /** The use of a block or a component whose shadow root holds this instance. */
  readonly root: CheckedElement | undefined;
  readonly isUnused: boolean;
  readonly #values = new RecordingValues(this.scope);
  readonly #names = [...this.#values.keys()];
  readonly #sourceCounts = new Map<string | undefined, number>();

  constructor(
    readonly templateOwner: CheckedElement,
    options: CheckedInstanceOptions,
  ) {
    const { inShadowRoot, isUnused } = options;
    super({
      ...options,
      object: templateOwner.object!,
      outer: inShadowRoot ? undefined : templateOwner.instance,
    });
    this.root = inShadowRoot ? templateOwner : templateOwner.root;
    this.isUnused = !!(isUnused ?? templateOwner.instance?.isUnused);
  }

  countWithSource(src: string | undefined): number {
    return this.#sourceCounts.get(src) ?? 0;
  }

  /** Fills in the placeholders of an attribute value or, without `attribute`, of a text node. */
  fill(element: CheckedElement, { value, at }: ParsedText, attribute?: string): string | undefined {
    const reporter = { report: (problem: Problem) => element.report(problem, undefined, at) };
    const interpolate =
      this.options.values && interpolatorFor(reporter, value, this.#names, element, attribute);
    this.#values.hasReadUnknown = false;
    const filled = interpolate ? interpolate(this.#values) : value;
    if (attribute && this.#values.hasReadUnknown) element.unknownAttributes.add(attribute);
    if (attribute === 'src') this.#sourceCounts.set(filled, this.countWithSource(filled) + 1);
    return filled;
  }
}

/** Makes the elements of some markup, and adds each to `created`. Returns the top-level elements. */
export function createElements(
  markup: ParsedElement,
  parent: CheckedElement,
  instance: CheckedInstance | undefined,
  created: CheckedElement[],
): CheckedElement[] {
  const fill = (element: CheckedElement, text: ParsedText, name?: string) =>
    instance ? instance.fill(element, text, name) : text.value;
  const text = markup.texts.map((each) => fill(parent, each)).join('');
  if (markup === parent.parsed) parent.text = text;
  return markup.children
    .filter((parsed) => !parsed.content)
    .map((parsed) => {
      const element = new CheckedElement(parent.page, parsed, parent, instance);
      created.push(element);
      for (const [name, attribute] of parsed.attributes) {
        const value = fill(element, attribute, name);
        if (value !== undefined) element.attributes.set(name, value);
      }
      if (takesPlaceholders(parsed))
        element.children = createElements(parsed, element, instance, created);
      return element;
    });
}

/** The instances that contain an element, also through shadow roots, from the innermost out. */
export function instancesAround(element: CheckedElement): CheckedInstance[] {
  const instances = [];
  for (let { instance } = element; instance; instance = instance.templateOwner.instance)
    instances.push(instance);
  return instances;
}

export const unknownValues = (properties: Schema): TemplateValues =>
  new Map(Object.keys(properties).map((name) => [attributeName(name), UNKNOWN]));

/** The placeholder values for each item of a repeat or a list. */
export function valuesOfItems(element: CheckedElement): LazyList<TemplateValues> {
  const { as } = element.object!.props as { as?: string };
  const items = knownItems(element);
  // A single unknown item represents a list that a script provides.
  if (!items) return { length: 1, at: () => valuesOfItem(UNKNOWN, UNKNOWN, as) };
  return { length: items.length, at: (index) => valuesOfItem(items.at(index), index, as) };
}

function knownItems(element: CheckedElement): LazyList<unknown> | undefined {
  if (element.unknownAttributes.size) return undefined;
  if (element.matches('cgi-list')) return itemsIn(element.attributes.get('items'));
  const repeat = element.object as Repeat;
  const { items, count, to } = repeat.props;
  const hasMistake = repeat.fault ?? repeat.validate();
  return hasMistake || (items ?? count ?? to) === undefined ? undefined : repeat.list;
}

/** The placeholder values for one use of a block or a component. */
export function checkedValuesOfUse(use: CheckedElement, properties: Schema): TemplateValues {
  const values = valuesOfUse(use.object!, properties);
  for (const [name, meta] of Object.entries(properties)) {
    const attribute = attributeName(name);
    // A default that replaces a wrong or missing value would only lead to more findings.
    const isFallback = use.object!.fault && values.get(attribute) === meta.default;
    if (isFallback || use.unknownAttributes.has(attribute)) values.set(attribute, UNKNOWN);
  }
  return values;
}
