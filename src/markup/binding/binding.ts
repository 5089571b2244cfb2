import type { Host, Service } from '../../core/host.js';
import type { CoreObject } from '../../core/core-object.js';
import type { Problem } from '../../core/problem.js';
import { attributeName } from '../../core/property.js';
import { unloading } from '../../data/unloading.js';
import '../events/page-events.js';
import { listenForOutsideEvents } from '../events/outside-events.js';
import { references } from '../references/references.js';
import { bindings, linkHooks, nestingBoundaries, pageTree } from './binding-map.js';
import { checkWrappers } from './unknown-elements.js';
import { childrenOf, composedChildren, isTranslated, languageOf } from './composed-tree.js';
import { reportMistake } from './errors.js';
import { AuthoredValues, deferZero, discardDeferredZero } from './authored-values.js';
import { findParent, NESTING, type Nesting } from './nesting.js';
import { flush, isFlushing, markMoved, observe } from './reconcile.js';
import { Services } from './services.js';

/** Keeps a core object in step with an element, and is that object's link to the page. */
export abstract class Binding<T extends CoreObject = CoreObject> implements Host {
  object: T | undefined;
  parent: Binding | undefined;
  unloadedBy: Host | undefined;
  readonly #authored = new AuthoredValues(this);
  #isObserving = false;
  #id = '';
  #lang: string | undefined | null = null;
  #services?: Services;

  constructor(readonly element: HTMLElement) {
    bindings.set(element, this);
  }

  get nesting(): Nesting {
    return NESTING.none;
  }

  /**
   * Creates or updates the core object to match the element's attributes and place. Called after
   * every move.
   */
  protected abstract syncObject(): void;

  get connected(): boolean {
    return this.element.isConnected;
  }

  get lang(): string | undefined {
    if (this.#lang === null) this.#lang = languageOf(this.element);
    return this.#lang;
  }

  get translates(): boolean {
    return isTranslated(this.element);
  }

  report(problem: Problem, cause?: unknown): void {
    // An event on content that a view has unloaded would not reach the page, so the view fires it.
    let view = this.unloadedBy;
    while (view?.unloadedBy) view = view.unloadedBy;
    reportMistake(this.element, problem, cause, view?.element as Element | undefined);
  }

  service<S>(service: Service<S>): S | undefined {
    this.#services ??= new Services(this.element, () => this.moved());
    return this.#services.get(service);
  }

  listen(name: string): void {
    listenForOutsideEvents(this.element, name);
  }

  /** The element calls this when it is connected and disconnected. */
  moved(): void {
    this.unloadedBy = this.connected ? undefined : (this.unloadedBy ?? unloading.view);
    this.#startObserving();
    markMoved(this);
  }

  /** The core object, with all pending changes applied. */
  current(): T | undefined {
    this.#startObserving();
    flush();
    return this.object;
  }

  authoredValue(attribute: string): unknown {
    this.current();
    return this.#authored.get(attribute);
  }

  /**
   * Applies a property that was set on the element, after any attributes that were set before it.
   */
  setProperty(attribute: string, value: unknown): void {
    this.#startObserving();
    flush({ attributesOnly: true });
    this.setAuthoredValue(attribute, value);
  }

  /**
   * Like `setProperty`, for an assignment by the page. A 0 is deferred, because Vue also assigns 0
   * for null.
   */
  propertyAssigned(attribute: string, value: unknown): void {
    if (value !== 0 || isFlushing()) return this.setProperty(attribute, value);
    this.#startObserving();
    flush({ attributesOnly: true });
    deferZero(this.#authored, attribute);
    queueMicrotask(flush);
  }

  attributeRemoved(name: string): void {
    discardDeferredZero(this.#authored, attributeName(name));
  }

  attributeChanged(name: string): void {
    if (name === 'id') this.#updateReferences();
    else this.setAuthoredValue(name, this.element.getAttribute(name) ?? undefined);
  }

  /** Implemented by bindings that use the text content of their element. */
  textChanged?(): void;
  /** Whether `syncObject` would now create a different core object. */
  outdated?(): boolean;

  /** Finds the parent binding, and updates the core object for its new place. */
  place(): void {
    this.parent = this.connected ? this.#findParent() : undefined;
    this.#lang = null;
    this.#services?.forget();
    this.syncObject();
    this.#updateReferences();
    if (this.#authored.get('opens')) linkHooks.openerChanged?.(this.element);
  }

  /** The bindings that nest in this one, in the order of the composed tree. */
  nested(): Binding[] {
    const found: Binding[] = [];
    const wrappers: Element[] = [];
    const { holds } = this.nesting;
    const unvisited = this.connected && holds ? this.inside().reverse() : [];
    while (unvisited.length) {
      const element = unvisited.pop()!;
      const binding = bindings.get(element);
      if (!binding) wrappers.push(element);
      else if (binding.#belongsIn(this, holds)) found.push(binding);
      // A source inside a source has tags of its own.
      if (binding?.nesting.holds === holds || nestingBoundaries.has(element)) continue;
      for (const child of composedChildren(element).reverse()) unvisited.push(child);
    }
    checkWrappers(this, wrappers, found);
    return found;
  }

  /**
   * The elements in which to look for nested bindings. By default, the element's own shadow root is
   * not searched.
   */
  protected inside(): Element[] {
    return childrenOf(this.element);
  }

  /** Replaces the core object. The new object receives all authored values. */
  protected replaceObject(object: T | undefined): void {
    if (this.object) this.#detach(this.object);
    this.object = object;
    if (!object) return;
    object.host = this;
    this.#authored.applyAll();
  }

  protected setAuthoredValue(attribute: string, value: unknown): void {
    this.#authored.set(attribute, value);
    if (attribute === 'opens' || attribute === 'parameters')
      linkHooks.openerChanged?.(this.element);
  }

  #detach(object: T): void {
    object.setRunning(false);
    object.remove();
    // The object's children may be placed elsewhere later.
    object.setChildObjects([]);
    // A disconnected host keeps the old object's faults from being reported.
    const disconnectedHost = { connected: false, element: this.element };
    object.host = disconnectedHost;
    references.forget(this);
  }

  /** `outer` is a binding above this one, and `holds` is the tree that it holds. */
  #belongsIn(outer: Binding, holds: Nesting['holds']): boolean {
    const { joins } = this.nesting;
    // A group holds tags, and also the alarms that are not inside one of those tags.
    return joins === 'tag' ? this.#findParent() === outer : joins === holds;
  }

  #findParent(): Binding | undefined {
    const parent = findParent<Element>(this.element, this.nesting, pageTree);
    return parent && bindings.get(parent);
  }

  /**
   * Starts to observe the element. This cannot be done in the constructor, where the element may
   * have no attributes yet.
   */
  #startObserving(): void {
    if (this.#isObserving) return;
    this.#isObserving = true;
    const { element } = this;
    // This comes first, because it also defers the reporting of faults until the page has loaded.
    observe(this);
    for (const name of element.getAttributeNames()) this.attributeChanged(name);
    this.textChanged?.();
    // Properties that were set before the element was defined hide its accessors.
    for (const name of Object.keys(element)) {
      if (!hasSetter(element, name)) continue;
      const value: unknown = Reflect.get(element, name);
      Reflect.deleteProperty(element, name);
      Reflect.set(element, name, value);
    }
  }

  #updateReferences(): void {
    references.moved(this, this.#id);
    this.#id = this.element.id;
  }
}

function hasSetter(object: object, name: string): boolean {
  const prototype = Object.getPrototypeOf(object) as object | null;
  if (!prototype) return false;
  return !!Object.getOwnPropertyDescriptor(prototype, name)?.set || hasSetter(prototype, name);
}
