import type { CoreObject } from '../../core/core-object.js';
import { linkHooks } from '../binding/binding-map.js';
import { hostOf } from '../binding/composed-tree.js';
import { writeAttribute } from '../safe-writes.js';
import { definitions } from './definitions.js';
import { checkExpansion } from './expansion-limit.js';
import { BaseInstance, type InstanceOptions, takesPlaceholders } from './expansion.js';
import { type Interpolator, interpolatorFor, type TemplateValues } from './placeholders.js';

const instanceOfTopNode = new WeakMap<Node, TemplateInstance>();

/** One copy of a template in the DOM, whose placeholders are updated when their values change. */
export class TemplateInstance extends BaseInstance {
  readonly nodes: readonly ChildNode[];
  readonly #outer: TemplateInstance | undefined;
  readonly #placeholderWriters: ((scope: TemplateValues) => void)[] = [];
  readonly #innerInstances = new Set<TemplateInstance>();

  /** The instance that contains a node, within the node's own document or shadow root. */
  static around(node: Node): TemplateInstance | undefined {
    for (let ancestor: Node | null = node; ancestor; ancestor = ancestor.parentNode)
      if (instanceOfTopNode.has(ancestor)) return instanceOfTopNode.get(ancestor);
    return undefined;
  }

  /** The instances that contain a node, also through shadow roots, from the innermost out. */
  static allAround(node: Node | null | undefined): TemplateInstance[] {
    const instances = [];
    for (; node; node = node.parentNode ?? hostOf(node))
      if (instanceOfTopNode.has(node)) instances.push(instanceOfTopNode.get(node)!);
    return instances;
  }

  constructor(template: DocumentFragment, options: InstanceOptions<TemplateInstance>) {
    super(options);
    // The copy is filled in before it is connected, so that no element acts on a raw placeholder.
    const copy = template.cloneNode(true) as DocumentFragment;
    this.#outer = options.outer;
    this.nodes = [...copy.childNodes];
    for (const node of this.nodes) instanceOfTopNode.set(node, this);
    if (this.#outer) this.#outer.#innerInstances.add(this);
    if (options.values) this.#bindPlaceholders(copy, [...this.scope.keys()]);
    this.update();
    linkHooks.templateCopied?.(copy);
  }

  update(values = this.values): void {
    this.values = values;
    const scope = this.scope;
    for (const write of this.#placeholderWriters) write(scope);
    for (const inner of this.#innerInstances) inner.update();
  }

  find(selector: string): Element | undefined {
    for (const node of this.nodes) {
      const found =
        node instanceof Element && (node.matches(selector) ? node : node.querySelector(selector));
      if (found) return found;
    }
    return undefined;
  }

  countWithSource(src: string): number {
    const selector = `[src="${CSS.escape(src)}"]`;
    const count = (top: Element) =>
      Number(top.matches(selector)) + top.querySelectorAll(selector).length;
    return this.nodes
      .filter((node) => node instanceof Element)
      .reduce((sum, top) => sum + count(top), 0);
  }

  remove(): void {
    if (this.#outer) this.#outer.#innerInstances.delete(this);
    for (const node of this.nodes) node.remove();
  }

  #bindPlaceholders(parent: ParentNode, names: readonly string[]): void {
    const { object } = this.options;
    for (const node of parent.childNodes) {
      if (node instanceof Text) {
        const interpolate = interpolatorFor(object, node.data, names, node.parentElement);
        if (interpolate) this.#addPlaceholder(interpolate, (text) => (node.data = text ?? ''));
      } else if (node instanceof Element) {
        for (const { name, value } of [...node.attributes]) {
          const interpolate = interpolatorFor(object, value, names, node, name);
          const write = (text: string | undefined) =>
            writeAttribute(node, name, text) || this.#reportScriptAddress();
          if (interpolate) this.#addPlaceholder(interpolate, write);
        }
        if (takesPlaceholders(node)) this.#bindPlaceholders(node, names);
      }
    }
  }

  #addPlaceholder(interpolate: Interpolator, write: (text: string | undefined) => unknown): void {
    let lastText: string | undefined | null = null;
    this.#placeholderWriters.push((scope) => {
      const text = interpolate(scope);
      // Writing a value again would count as a fresh reading.
      if (text === lastText) return;
      lastText = text;
      write(text);
    });
  }

  #reportScriptAddress(): void {
    this.options.object.report({ code: 'bad-value', message: 'a javascript: address is refused.' });
  }
}

interface Copying {
  readonly count?: number;
  readonly origin?: string | undefined;
}

/** How many such copies of a template the page would have, and the limit that they would exceed. */
export function measureExpansion(
  element: Element,
  template: DocumentFragment,
  { count = 1, origin }: Copying,
): ReturnType<typeof checkExpansion> {
  const outerInstances = TemplateInstance.allAround(element);
  return checkExpansion({ element, template, count, origin, outerInstances, definitions });
}

/**
 * Checks the limits before an element copies a template. Returns the number of such copies on the whole
 * page, or gives the core object a fault and returns nothing.
 */
export function checkExpansionLimits(
  object: CoreObject,
  element: Element,
  template: DocumentFragment,
  copying: Copying = {},
): number | undefined {
  const { copies, problem } = measureExpansion(element, template, copying);
  object.setFault('(expansion)', problem);
  return problem ? undefined : copies;
}

const MARKER_TEXT = 'copies';
const markers = new WeakMap<Element, Comment>();

/** Marks where an element's own children end, and the instances of its template begin. */
export function markInstancesStart(element: Element): void {
  if (markers.get(element)?.parentNode !== element)
    markers.set(element, element.appendChild(new Comment(MARKER_TEXT)));
}

/**
 * A cloned element holds the instances that were made for the original. They are removed, because
 * the clone makes its own instances.
 */
export function removeClonedInstances(element: Element): void {
  if (markers.has(element)) return;
  const nodes = [...element.childNodes];
  const start = nodes.findIndex((node) => node instanceof Comment && node.data === MARKER_TEXT);
  if (start >= 0) for (const node of nodes.slice(start)) node.remove();
}
