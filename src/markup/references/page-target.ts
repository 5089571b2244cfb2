import { Configurable } from '../../core/configurable.js';
import { TOO_LONG_FOR_CSS } from '../../core/convert.js';
import { LONGEST_CSS } from '../../core/css-text.js';
import type { Host } from '../../core/host.js';
import { propertyName, type PropertyMeta } from '../../core/property.js';
import { isHealthy, withWorseQuality, type Reading, type Value } from '../../core/reading.js';
import { localize } from '../../i18n/message.js';
import { qualityStatus, rangeStatus } from '../../nodes/status.js';
import { pageColor } from '../../nodes/tokens.js';
import { languageOf } from '../binding/composed-tree.js';
import { reportMistake } from '../binding/errors.js';
import { writeAttribute, writeRefusal } from '../safe-writes.js';

const targets = new WeakMap<Element, PageTarget>();

const isText = (attribute: string) => /^(text|text-?content)$/i.test(attribute);

/**
 * Lets the `set` behavior write to a plain HTML element as if the element were a node. The element
 * is outlined while a reading is not healthy.
 */
export class PageTarget extends Configurable<Record<string, unknown>> {
  // Not a `#` field: testing whether such a field exists needs `#field in this`, which Chromium 87
  // cannot parse.
  private readonly addedProperties: Record<string, PropertyMeta> | undefined = {};
  readonly #attributes = new Map<string, string>();
  #originalOutline: string | undefined;

  static of(element: Element): PageTarget {
    if (!targets.has(element)) targets.set(element, new PageTarget(element as HTMLElement));
    return targets.get(element)!;
  }

  private constructor(readonly element: HTMLElement) {
    super();
  }

  override get schema(): Record<string, PropertyMeta> {
    // The base class reads this before the fields of this class exist.
    return this.addedProperties ?? {};
  }

  override get nearestHost(): Host {
    const { element } = this;
    return { lang: languageOf(element), report: (problem) => reportMistake(element, problem) };
  }

  override addProperty(attribute: string): string | undefined {
    const name = propertyName(attribute);
    const refusal = writeRefusal(this.element, attribute);
    if (refusal || !/^(--)?[a-z][\w-]*$/i.test(attribute)) {
      return `property: ${refusal ?? 'this is not a valid attribute name.'}`;
    }
    if (Object.hasOwn(this.schema, name)) return undefined;
    this.#attributes.set(name, attribute);
    const value = this.#read(name);
    const type = isText(attribute) ? 'text' : 'value';
    this.schema[name] = { type: typeof value === 'boolean' ? 'boolean' : type };
    Object.assign(this.props, { [name]: value });
    return undefined;
  }

  /** The page may have changed the element since the last write, so an equal value is written too. */
  override applyValue(name: string, value: unknown): void {
    Object.assign(this.props, { [name]: value });
    this.propertyChanged(name);
  }

  override propertyChanged(name: string): void {
    const { element } = this;
    const attribute = this.#attributes.get(name)!;
    const value = this.props[name] as Value | null | undefined;
    let text = value === null || value === undefined ? undefined : `${value}`;
    if (attribute.startsWith('--') && text && text.length > LONGEST_CSS) {
      this.report({ code: 'bad-value', message: `${attribute}: ${TOO_LONG_FOR_CSS.reason}` });
      text = undefined;
    }
    if (isText(attribute)) element.textContent = this.#withStatusText(name, text ?? '');
    else if (attribute.startsWith('--')) element.style.setProperty(attribute, text ?? '');
    else if (this.#hasProperty(name))
      Reflect.set(element, name, value ?? (element.localName.includes('-') ? value : ''));
    else if (!writeAttribute(element, attribute, text)) {
      this.report({
        code: 'bad-value',
        message: `${attribute}: a javascript: address is refused.`,
      });
    }
  }

  override faultsChanged(): void {}

  override writersChanged(): void {
    const { style, dataset } = this.element;
    const unhealthy = this.#unhealthyReading();
    if (unhealthy) {
      dataset.quality =
        unhealthy.quality === 'good' ? `${unhealthy.range}-range` : unhealthy.quality;
      this.#originalOutline ??= style.outline;
      style.outline = `2px dashed ${pageColor('quality')}`;
    } else if (this.#originalOutline !== undefined) {
      delete dataset.quality;
      style.outline = this.#originalOutline;
      this.#originalOutline = undefined;
    }
    for (const { name, value } of this.writers)
      if (isText(this.#attributes.get(name)!) && value !== undefined) this.propertyChanged(name);
  }

  #unhealthyReading(name?: string): Reading | undefined {
    const writers = this.writers.filter(
      (writer) => writer.showsBadge && (name ?? writer.name) === writer.name,
    );
    const readings = writers.map(({ reading }) => reading).filter((reading) => !isHealthy(reading));
    return readings.length ? readings.reduce(withWorseQuality) : undefined;
  }

  #withStatusText(name: string, text: string): string {
    const unhealthy = this.#unhealthyReading(name);
    const status =
      unhealthy && (qualityStatus({ ...unhealthy, arrived: undefined }) ?? rangeStatus(unhealthy));
    return status ? `${text} (${localize(status.words, languageOf(this.element))})` : text;
  }

  /** Of the built-in DOM properties, only those that hold state are written. The rest are set as attributes. */
  #hasProperty(name: string): boolean {
    const { element } = this;
    if (!(name in element)) return false;
    if (element.localName.includes('-') && !(name in HTMLElement.prototype)) return true;
    return name === 'value' || typeof Reflect.get(element, name) === 'boolean';
  }

  #read(name: string): unknown {
    const attribute = this.#attributes.get(name)!;
    if (isText(attribute)) return this.element.textContent;
    if (attribute.startsWith('--')) return this.element.style.getPropertyValue(attribute);
    return this.#hasProperty(name)
      ? Reflect.get(this.element, name)
      : this.element.getAttribute(attribute);
  }
}
