import type { Configurable } from '../../core/configurable.js';
import { TOO_LONG_FOR_CSS } from '../../core/convert.js';
import { LONGEST_CSS } from '../../core/css-text.js';
import type { Host } from '../../core/host.js';
import { nodeProperties, SceneNode } from '../../core/node.js';
import { propertyName, type Schema } from '../../core/property.js';
import type { Reading, Value } from '../../core/reading.js';
import { preloadAllLanguages } from '../../i18n/shipped-languages.js';
import { pageColor } from '../../nodes/tokens.js';
import { opacityWithin } from '../../render/blinker.js';
import type { Binding } from '../binding/binding.js';
import { composedChildren, composedParent, languageOf } from '../binding/composed-tree.js';
import { reportMistake } from '../binding/errors.js';
import { writeAttribute, unsafeWriteReason } from '../safe-writes.js';
import { ElementScene } from './element-scene.js';
import {
  InlineText,
  ownText,
  statusWord,
  unhealthyReading,
  withStatus,
  writeOwnText,
} from './element-text.js';
import { elementNodes } from './node-map.js';
import { QualityHint } from './quality-hint.js';

const isText = (attribute: string) => /^(text|text-?content)$/i.test(attribute);

/** The properties of a node that an HTML element shows through CSS. */
const STYLED = ['x', 'y', 'rotation', 'scale', 'scaleX', 'scaleY', 'opacity', 'blink'];
/** The properties of a node that are also boolean attributes of HTML. */
const FLAGS = ['hidden', 'disabled'];

/**
 * An HTML element as a node. The node owns the behaviors in the element, and is the target of
 * references to the element. The element is outlined while a reading is not healthy.
 */
export class ElementNode extends SceneNode {
  static override readonly meta = { kind: 'element', properties: nodeProperties };

  // Not a `#` field: testing whether such a field exists needs `#field in this`, which Chromium 87
  // cannot parse.
  private extendedSchema: Schema | undefined;
  readonly #attributes = new Map<string, string>();
  readonly #scene = new ElementScene(this);
  /** The unhealthy readings that `bind` behaviors show as text in the element. */
  readonly inlineReadings = new Map<InlineText, Reading>();
  #originalOutline: string | undefined;
  #hint: QualityHint | undefined;

  static of(element: Element): ElementNode {
    if (!elementNodes.has(element))
      elementNodes.set(element, new ElementNode(element as HTMLElement));
    return elementNodes.get(element)!;
  }

  /** The node of an element, if the element has behaviors or is the target of a reference. */
  static existing(element: EventTarget): ElementNode | undefined {
    return elementNodes.get(element);
  }

  private constructor(readonly element: HTMLElement) {
    super();
    const host: Host & { element: Element } = {
      element,
      get lang() {
        return languageOf(element);
      },
      report: (problem, cause) => reportMistake(element, problem, cause),
    };
    this.host = host;
    this.html = {
      parent: () => nodeAround(element),
      children: () => nodesIn(element),
      text: () => element.textContent.trim(),
    };
  }

  override get schema(): Schema {
    return this.extendedSchema ?? nodeProperties;
  }

  override defaultOutput(writer?: Host): { target: Configurable; property: string } {
    // These elements do not show their children.
    if (this.element.matches('progress, meter, input, select, textarea'))
      return { target: this, property: 'value' };
    const target = writer ? InlineText.of((writer as Binding).element, this) : this;
    return { target, property: 'text' };
  }

  override addProperty(attribute: string): string | undefined {
    const name = propertyName(attribute);
    const refusal = unsafeWriteReason(this.element, attribute);
    if (refusal || !/^(--)?[a-z][\w-]*$/i.test(attribute)) {
      return `property: ${refusal ?? 'this is not a valid attribute name.'}`;
    }
    if (this.#attributes.has(name) || this.#isStyled(name)) return undefined;
    this.#attributes.set(name, attribute);
    // The operator may switch to any language while the web server is down.
    if (name === 'lang') preloadAllLanguages();
    const value = this.#read(name);
    const otherType = isText(attribute) ? 'text' : 'value';
    const type = typeof value === 'boolean' ? 'boolean' : otherType;
    this.extendedSchema = { ...this.schema, [name]: { type } };
    Object.assign(this.props, { [name]: value });
    return undefined;
  }

  /** The page may have changed the element since the last write, so an equal value is written too. */
  override applyValue(name: string, value: unknown): void {
    Object.assign(this.props, { [name]: value });
    if (this.#isStyled(name)) this.#writeStyle(name);
    else this.#write(name);
    if (name === 'title' || name === 'ariaDescription') this.#updateHint();
    if (name === 'blink') this.#scene.startBlinker(() => this.#writeStyle('opacity'));
    this.#scene.nodeChanged(this, name);
  }

  /** A property can be checked only by the element. */
  override validate(): undefined {}

  override writersChanged(): void {
    const { style, dataset } = this.element;
    const unhealthy = unhealthyReading(this.writers) ?? this.inlineReadings.values().next().value;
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
    for (const { name, type, value } of this.writers)
      if (type === 'text' && value !== undefined) this.#write(name);
    if (unhealthy || this.#hint) this.#updateHint();
  }

  /** A text names its own quality, so the hint is for the other properties. */
  #updateHint(): void {
    const writers = this.writers.filter(({ name }) => !isText(name));
    const word = statusWord(writers, this.element);
    if (word) this.#hint ??= new QualityHint(this.element);
    this.#hint?.show(word);
    if (!word) this.#hint = undefined;
  }

  /** SVG elements and the page's custom elements give these names a meaning of their own. */
  #isStyled(name: string): boolean {
    const { element } = this;
    const isForeign = element.localName.includes('-') && !element.localName.startsWith('cgi-');
    return STYLED.includes(name) && !isForeign && !(element instanceof SVGElement);
  }

  #writeStyle(name: string): void {
    const { style } = this.element;
    const { x, y, rotation, scale, scaleX, scaleY } = this.props;
    // A property at its default leaves the element to the page's CSS.
    if (name === 'x' || name === 'y') style.translate = x || y ? `${x}px ${y}px` : '';
    else if (name === 'rotation') style.rotate = rotation ? `${rotation}deg` : '';
    else if (name.startsWith('scale')) {
      const factors = `${scale * scaleX} ${scale * scaleY}`;
      style.scale = factors === '1 1' ? '' : factors;
    } else {
      const opacity = opacityWithin(1, this);
      style.opacity = opacity === 1 ? '' : `${opacity}`;
    }
  }

  #write(name: string): void {
    const { element } = this;
    const attribute = this.#attributes.get(name) ?? name;
    const value = Reflect.get(this.props, name) as Value | null | undefined;
    let text = value === null || value === undefined ? undefined : `${value}`;
    if (attribute.startsWith('--') && text && text.length > LONGEST_CSS) {
      this.report({ code: 'bad-value', message: `${attribute}: ${TOO_LONG_FOR_CSS.reason}` });
      text = undefined;
    }
    if (isText(attribute)) this.#writeText(name, text ?? '');
    else if (attribute.startsWith('--')) element.style.setProperty(attribute, text ?? '');
    else if (this.#hasProperty(name))
      Reflect.set(element, name, value ?? (element.localName.includes('-') ? value : ''));
    else if (FLAGS.includes(name)) element.toggleAttribute(name, !!value);
    else if (!writeAttribute(element, attribute, text)) {
      this.report({
        code: 'bad-value',
        message: `${attribute}: a javascript: address is refused.`,
      });
    }
  }

  #writeText(name: string, text: string): void {
    const writers = this.writers.filter((writer) => writer.name === name);
    const shown = withStatus(text, writers, this.element);
    if (this.#holdsBehaviors) writeOwnText(this.element, shown);
    else this.element.textContent = shown;
  }

  /** Replacing the content of such an element would remove its behaviors. */
  get #holdsBehaviors(): boolean {
    return !!this.element.querySelector('cgi-behavior');
  }

  /** Of the built-in DOM properties, only those that hold state are written. The rest are set as attributes. */
  #hasProperty(name: string): boolean {
    const { element } = this;
    if (!(name in element)) return false;
    if (element.localName.includes('-') && !(name in HTMLElement.prototype)) return true;
    return name === 'value' || typeof Reflect.get(element, name) === 'boolean';
  }

  #read(name: string): unknown {
    const { element } = this;
    const attribute = this.#attributes.get(name)!;
    if (isText(attribute)) return this.#holdsBehaviors ? ownText(element) : element.textContent;
    if (attribute.startsWith('--')) return element.style.getPropertyValue(attribute);
    if (this.#hasProperty(name)) return Reflect.get(element, name);
    return FLAGS.includes(name) ? element.hasAttribute(name) : element.getAttribute(attribute);
  }
}

function nodeAround(element: Element): SceneNode | undefined {
  const parent = composedParent(element);
  return parent && (elementNodes.get(parent) ?? nodeAround(parent));
}

const nodesIn = (element: Element): SceneNode[] =>
  composedChildren(element).flatMap((child) => elementNodes.get(child) ?? nodesIn(child));
