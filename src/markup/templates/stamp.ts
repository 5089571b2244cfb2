import type { Part } from '../../core/part.js';
import { hostOf } from '../binding/composed-tree.js';
import { writeAttribute } from '../safe-writes.js';
import { fillerFor } from './filler.js';
import type { Filler, Scope } from './holes.js';

export interface StampOptions {
  /** Told of mistakes. */
  readonly part: Part;
  /** With none, braces are plain text. */
  readonly values?: Scope;
  /** The stamp that the template itself stands in, if its names and ids apply here too. */
  readonly outer?: Stamp | undefined;
  /** How many like it there are, counting those of the stamps around it. */
  readonly copies: number;
  /** The file that it came from. */
  readonly origin?: string | undefined;
}

const stampOfTop = new WeakMap<Node, Stamp>();

/** One copy of a template, whose holes follow some values. */
export class Stamp {
  readonly nodes: readonly ChildNode[];
  readonly outer: Stamp | undefined;
  readonly #writes: ((scope: Scope) => void)[] = [];
  readonly #inner = new Set<Stamp>();
  #values: Scope;

  /** The stamp that a node is part of, within its own document or shadow root. */
  static around(node: Node): Stamp | undefined {
    for (let on: Node | null = node; on; on = on.parentNode)
      if (stampOfTop.has(on)) return stampOfTop.get(on);
    return undefined;
  }

  /** The stamps that a node is in, through shadow roots, from the innermost out. */
  static allAround(node: Node | null | undefined): Stamp[] {
    const stamps = [];
    for (; node; node = node.parentNode ?? hostOf(node))
      if (stampOfTop.has(node)) stamps.push(stampOfTop.get(node)!);
    return stamps;
  }

  constructor(
    template: DocumentFragment,
    readonly options: StampOptions,
  ) {
    // Filled in before it joins the page, so that nothing ever acts on a raw hole.
    const copy = template.cloneNode(true) as DocumentFragment;
    this.outer = options.outer;
    this.#values = options.values ?? new Map();
    this.nodes = [...copy.childNodes];
    for (const node of this.nodes) stampOfTop.set(node, this);
    if (this.outer) this.outer.#inner.add(this);
    if (options.values) this.#findHoles(copy, [...this.#scope.keys()]);
    this.update();
  }

  update(values = this.#values): void {
    this.#values = values;
    const scope = this.#scope;
    for (const write of this.#writes) write(scope);
    for (const inner of this.#inner) inner.update();
  }

  find(selector: string): Element | undefined {
    for (const node of this.nodes) {
      const found =
        node instanceof Element && (node.matches(selector) ? node : node.querySelector(selector));
      if (found) return found;
    }
    return undefined;
  }

  remove(): void {
    if (this.outer) this.outer.#inner.delete(this);
    for (const node of this.nodes) node.remove();
  }

  get #scope(): Scope {
    return this.outer ? new Map([...this.outer.#scope, ...this.#values]) : this.#values;
  }

  #findHoles(parent: ParentNode, names: readonly string[]): void {
    const { part } = this.options;
    for (const node of parent.childNodes) {
      if (node instanceof Text) {
        const fill = fillerFor(part, node.data, names, node.parentElement);
        if (fill) this.#follow(fill, (text) => (node.data = text ?? ''));
      } else if (node instanceof Element) {
        for (const { name, value } of [...node.attributes]) {
          const fill = fillerFor(part, value, names, node, name);
          const write = (text: string | undefined) =>
            writeAttribute(node, name, text) || this.#refuseAddress();
          if (fill) this.#follow(fill, write);
        }
        if (!/^(script|style)$/.test(node.localName)) this.#findHoles(node, names);
      }
    }
  }

  #follow(fill: Filler, write: (text: string | undefined) => unknown): void {
    let last: string | undefined | null = null;
    this.#writes.push((scope) => {
      const text = fill(scope);
      // Writing a value again would count as a fresh reading.
      if (text !== last) write((last = text));
    });
  }

  #refuseAddress(): void {
    this.options.part.report({ code: 'bad-value', message: 'a javascript: address is refused.' });
  }
}
