import { Configurable } from './configurable.js';
import type { SceneEvent } from './event.js';
import { SET_UP } from './faults.js';
import type { Host, Service } from './host.js';
import { batch, touch } from './lifecycle.js';
import { probe } from './probe.js';
import { type Problem, wordsOf } from './problem.js';
import { attributeName, perSchema } from './property.js';

const NO_PARTS: readonly Part[] = [];
const requiredIn = perSchema((entries) =>
  entries.flatMap(([name, { required }]) => (required ? name : [])),
);

/**
 * The base class of nodes, behaviors, tags and sources. A core object has a place in a tree, and
 * runs while the root of that tree is running.
 */
export abstract class Part<P extends object = object> extends Configurable<P> {
  host: Host | undefined;
  /** The object that this one is nested in. */
  owner: Part | undefined;
  /** The objects nested in this one, in document order. */
  parts = NO_PARTS;
  /** True from `init` to `dispose`. */
  live = false;
  /** @internal */
  isOpenRoot = false;
  /**
   * @internal If this object replaces another of the same element: the time when that one received
   * `value`.
   */
  inheritedAt: number | undefined;

  /** Called when the properties are set and the surrounding tree is complete. */
  init?(): void;
  /** Called after `init`, when a property changes. */
  changed?(name: string): void;
  /**
   * Called after a move, and when the language, the tag store or the scene's size may have changed.
   */
  rebind?(): void;
  dispose?(): void;
  /** Returns an error message if the properties are invalid in combination. */
  validate?(): string | undefined;

  /** The language for numbers. */
  get lang(): string | undefined {
    return this.surroundings?.lang;
  }

  service<T>(service: Service<T>): T {
    return this.surroundings?.service?.(service) ?? service.fallback;
  }

  /** Adds objects as the last children, and removes them from their previous owners. */
  append(...parts: Part[]): this {
    const staying = parts.some((part) => part.owner === this)
      ? this.parts.filter((part) => !parts.includes(part))
      : this.parts;
    this.#arrange(staying.concat(parts), parts, NO_PARTS);
    return this;
  }

  /** Replaces the nested objects. Those that are also in the new list keep running. */
  setParts(parts: readonly Part[]): void {
    if (parts.length === this.parts.length && parts.every((part, i) => part === this.parts[i])) {
      return;
    }
    const staying = new Set(parts);
    const leaving = this.parts.filter((part) => !staying.has(part));
    this.#arrange([...staying], parts, leaving);
  }

  remove(): void {
    const { owner } = this;
    if (owner) owner.#arrange(owner.parts.toSpliced(owner.parts.indexOf(this), 1), [], [this]);
  }

  /** Starts or stops a tree that has no owner, such as a source with its tags. */
  setOpen(open: boolean): void {
    if (open === this.isOpenRoot) return;
    this.isOpenRoot = open;
    touch(this);
  }

  /** Calls a hook. If the hook throws, the error is reported and the page continues. */
  guard<T>(hook: string, call: () => T, event?: SceneEvent): T | undefined {
    try {
      return event && probe.call ? probe.call(this, hook, event, call) : call();
    } catch (error) {
      this.threw(hook, error);
      return undefined;
    }
  }

  /** @internal */
  threw(hook: string, error: unknown): void {
    const message = `${hook}() threw ${wordsOf(error)}`;
    this.report({ code: 'exception', message }, hook, error);
  }

  /** @internal */
  get surroundings(): Host | undefined {
    return this.host ?? this.owner?.surroundings;
  }

  /** Returns an error message if the object is not allowed at its place in the tree. */
  misplaced(): string | undefined {
    return undefined;
  }

  /**
   * @internal Called when the object has a new place in the tree, owners before children. Returns
   * false if it cannot run there.
   */
  arrive(): boolean {
    return true;
  }

  /** @internal */
  start(): void {
    this.live = true;
    this.checkSetUp();
    if (this.init) this.guard('init', () => this.init?.());
  }

  /**
   * @internal Called instead of `start` if the object is already running. Its validity may depend
   * on its new place.
   */
  resume(): void {
    if (this.validate) this.checkSetUp();
    if (this.rebind) this.guard('rebind', () => this.rebind?.());
  }

  /** @internal Called after all objects that were added or moved in the same batch have started. */
  flow(): void {}

  /** @internal */
  stop(): void {
    this.live = false;
    if (this.dispose) this.guard('dispose', () => this.dispose?.());
  }

  /** @internal */
  partsChanged(): void {}

  /** @internal */
  propertyChanged(name: string): void {
    if (!this.live) return;
    if (this.validate || this.schema[name]?.required) this.checkSetUp();
    if (this.changed) this.guard('changed', () => this.changed?.(name));
  }

  /** @internal */
  faultsChanged(): void {}

  /** @internal */
  drivesChanged(): void {}

  /** @internal */
  checkSetUp(): void {
    this.flag(SET_UP, this.#setUpProblem());
  }

  #setUpProblem(): Problem | undefined {
    for (const name of requiredIn(this.schema)) {
      if (this.props[name as keyof P] === undefined) {
        const message = `this element needs the attribute "${attributeName(name)}".`;
        return { code: 'missing-attribute', message };
      }
    }
    const message = this.validate && this.guard('validate', () => this.validate?.());
    return message ? { code: 'bad-value', message } : undefined;
  }

  #arrange(parts: readonly Part[], placed: readonly Part[], leaving: readonly Part[]): void {
    const arriving = placed.filter((part) => part.owner !== this);
    if (arriving.some((part) => part.#contains(this))) {
      throw new RangeError('An object cannot be nested inside itself.');
    }
    batch(() => {
      for (const part of leaving) {
        part.owner = undefined;
        touch(part);
      }
      for (const part of arriving) {
        part.remove();
        part.owner = this;
        touch(part);
      }
      this.parts = parts;
      this.partsChanged();
    });
  }

  #contains(other: Part | undefined): boolean {
    if (!this.parts.length) return other === this;
    while (other && other !== this) other = other.owner;
    return other !== undefined;
  }
}
