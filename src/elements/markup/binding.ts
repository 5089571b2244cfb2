import { now } from '../../core/clock.js';
import type { Host, Service } from '../../core/host.js';
import type { Part } from '../../core/part.js';
import type { Problem } from '../../core/problem.js';
import { attributeName, isReference } from '../../core/property.js';
import { meaningOf, misspelling } from './attributes.js';
import { bindings, fences, forBehaviors } from './bound.js';
import { childrenOf, composedChildren, composedParent, languageOf } from './composed-tree.js';
import { reportMistake } from './errors.js';
import './page-news.js';
import { flush, markMoved, observe, postpone } from './reconcile.js';
import { Services } from './services.js';

/** Nodes and behaviors make one tree, and sources and tags another. Alarms nest in tags. */
export type Tree = 'scene' | 'source' | 'tag';

/** Keeps a core object in step with an element, and is that object's link to the page. */
export abstract class Binding<T extends Part = Part> implements Host {
  part: T | undefined;
  parent: Binding | undefined;
  /** What the author gave, by attribute name. An attribute and a property overwrite each other. */
  readonly #given = new Map<string, unknown>();
  #valueUsedAt: number | undefined;
  #zeroed: string | undefined;
  #adopted = false;
  #id = '';
  #lang: string | undefined | null = null;
  #services?: Services;

  constructor(readonly element: HTMLElement) {
    bindings.set(element, this);
  }

  /** The tree in which it nests, and the one that nests in it. Each tree looks through the others. */
  abstract readonly joins: Tree | undefined;
  abstract get holds(): Tree | undefined;

  belongsIn({ holds }: Binding): boolean {
    return !!holds && holds === this.joins;
  }

  /** Makes `part` suit the element's attributes and place. Called after every move. */
  protected abstract fit(): void;

  get connected(): boolean {
    return this.element.isConnected;
  }

  get lang(): string | undefined {
    if (this.#lang === null) this.#lang = languageOf(this.element);
    return this.#lang;
  }

  report(problem: Problem, cause?: unknown): void {
    reportMistake(this.element, problem, cause);
  }

  service<S>(service: Service<S>): S | undefined {
    return (this.#services ??= new Services(this.element, () => this.moved())).get(service);
  }

  listen(name: string): void {
    forBehaviors.listen?.(this.element, name);
  }

  /** The element calls this when it is connected and disconnected. */
  moved(): void {
    this.#adopt();
    markMoved(this);
  }

  /** The core object, with all pending changes applied. */
  current(): T | undefined {
    this.#adopt();
    flush();
    return this.part;
  }

  given(attribute: string): unknown {
    this.current();
    return this.#given.get(attribute);
  }

  /** Takes a property of the element, after any attributes that were set before it. */
  setProperty(attribute: string, value: unknown): void {
    this.#adopt();
    flush({ attributesOnly: true });
    this.give(attribute, value);
  }

  /** The same, from the page. For null, Vue sets 0 and then removes the attribute, and nothing may see that 0. */
  propertyAssigned(attribute: string, value: unknown): void {
    if (value !== 0) return this.setProperty(attribute, value);
    this.#adopt();
    flush({ attributesOnly: true });
    this.#zeroed = attribute;
    postpone(() => {
      if (this.#zeroed) this.give(attribute, 0);
      this.#zeroed = undefined;
    });
  }

  attributeRemoved(name: string): void {
    if (this.#zeroed !== attributeName(name)) return;
    this.#zeroed = undefined;
    this.give(attributeName(name), undefined);
  }

  attributeChanged(name: string): void {
    if (name === 'id') this.#announceId();
    else this.give(name, this.element.getAttribute(name) ?? undefined);
  }

  /** True while it waits for code that is fetched on first use. */
  get awaitsCode(): boolean {
    return false;
  }

  /** For an element whose text matters. */
  textChanged?(): void;
  /** Whether `fit` would now choose another core object. */
  outdated?(): boolean;

  /** Finds its place in the tree. */
  place(): void {
    const former = this.parent;
    this.parent = undefined;
    if (this.connected) {
      for (let above = composedParent(this.element); above; above = composedParent(above)) {
        if (this.joins === 'scene' && fences.has(above)) break;
        const candidate = bindings.get(above);
        if (candidate && this.belongsIn(candidate)) {
          this.parent = candidate;
          break;
        }
      }
      // Its former parent may have left the page, and then never lets go of it.
      if (former && !this.parent) this.part?.remove();
    }
    this.#lang = null;
    this.#services?.forget();
    this.fit();
    this.#announceId();
  }

  /** The bindings that nest in this one, in the order of the composed tree. */
  nested(): Binding[] {
    const found: Binding[] = [];
    const wrappers: Element[] = [];
    const unvisited = this.connected && this.holds ? this.inside().reverse() : [];
    for (let element; (element = unvisited.pop());) {
      const binding = bindings.get(element);
      if (!binding) wrappers.push(element);
      else if (binding.belongsIn(this)) found.push(binding);
      // A source inside a source has tags of its own.
      if (binding?.holds === this.holds || fences.has(element)) continue;
      for (const child of composedChildren(element).reverse()) unvisited.push(child);
    }
    forBehaviors.checkWrappers?.(this, wrappers, found);
    return found;
  }

  /** Where to look for nested bindings. An element's own shadow root usually has none. */
  protected inside(): Element[] {
    return childrenOf(this.element);
  }

  /** Swaps the core object for another, which gets all that the author gave. */
  protected replacePart(part: T | undefined): void {
    this.part?.setOpen(false);
    this.part?.remove();
    // What was wrong with it no longer matters.
    const retired = { connected: false, element: this.element };
    if (this.part) this.part.host = retired;
    this.part = part;
    if (!part) return;
    part.host = this;
    part.inheritedAt = this.#valueUsedAt;
    for (const [attribute, value] of this.#given) this.#apply(attribute, value);
  }

  protected give(attribute: string, value: unknown): void {
    if (attribute === 'value') this.#valueUsedAt = undefined;
    if (value === undefined) this.#given.delete(attribute);
    else this.#given.set(attribute, value);
    this.#apply(attribute, value);
  }

  #apply(attribute: string, value: unknown): void {
    const { part } = this;
    const meaning = part && meaningOf(attribute, part.schema);
    if (!meaning) return;
    const { property, misspelt } = meaning;
    const meta = part.schema[property]!;
    if (attribute === 'value') this.#valueUsedAt ??= now();
    // Templates write `unit={shown && 'bar'}`.
    if (value === false && meta.type !== 'value') value = undefined;
    if (misspelt) {
      const problem = value === undefined ? undefined : misspelling(attribute, property);
      part.flag(`?${attribute}`, problem, meta.cosmetic);
    } else if (!isReference(meta)) part.set(property, value);
    else {
      const text = typeof value === 'string' ? value.trim() : undefined;
      forBehaviors.references?.set(this, property, text);
      // Until it is looked up, it must not pass for absent, which often means the own node.
      part.set(property, text === undefined ? value : text ? null : undefined);
    }
  }

  /** Starts to follow the element. Its constructor is too early: it may have no attributes yet. */
  #adopt(): void {
    if (this.#adopted) return;
    this.#adopted = true;
    const { element } = this;
    for (const name of element.getAttributeNames()) this.attributeChanged(name);
    this.textChanged?.();
    observe(this);
    // Properties that were set before the element was defined hide its accessors.
    for (const name of Object.keys(element)) {
      if (!hasSetter(element, name)) continue;
      const value: unknown = Reflect.get(element, name);
      Reflect.deleteProperty(element, name);
      Reflect.set(element, name, value);
    }
  }

  #announceId(): void {
    forBehaviors.references?.moved(this, this.#id);
    this.#id = this.element.id;
  }
}

function hasSetter(object: object, name: string): boolean {
  const prototype = Object.getPrototypeOf(object) as object | null;
  if (!prototype) return false;
  return !!Object.getOwnPropertyDescriptor(prototype, name)?.set || hasSetter(prototype, name);
}
