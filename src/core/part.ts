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
 * What nodes, behaviors, tags and sources have in common: a place in a tree, and a life that lasts
 * while the root of that tree is open.
 */
export abstract class Part<P extends object = object> extends Configurable<P> {
  host: Host | undefined;
  /** The part that this one is nested in. */
  owner: Part | undefined;
  /** The parts nested in this one, in document order. */
  parts = NO_PARTS;
  /** True from `init` to `dispose`. */
  live = false;
  /** @internal */
  isOpenRoot = false;
  /** @internal When its `value` was given, if that was to a part that this one replaces. */
  inheritedAt: number | undefined;

  /** Called once the properties are set and the tree around it is complete. */
  init?(): void;
  /** Called after `init`, when a property changes. */
  changed?(name: string): void;
  /** Called after a move, and when the language, the tag store or the scene's size may be new. */
  rebind?(): void;
  dispose?(): void;
  /** Says what is wrong with the properties taken together, if anything. */
  validate?(): string | undefined;

  /** The language for numbers. */
  get lang(): string | undefined {
    return this.surroundings?.lang;
  }

  service<T>(service: Service<T>): T {
    return this.surroundings?.service?.(service) ?? service.fallback;
  }

  /** Nests parts at the end, taking them from wherever they were. */
  append(...parts: Part[]): this {
    const staying = parts.some((part) => part.owner === this)
      ? this.parts.filter((part) => !parts.includes(part))
      : this.parts;
    this.#arrange(staying.concat(parts), parts, NO_PARTS);
    return this;
  }

  /** Replaces the nested parts. Those that stay keep running. */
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

  /** Calls a hook, so that if it throws, that is reported and the page goes on. */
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

  /** Says why this can't be where it is, if so. */
  misplaced(): string | undefined {
    return undefined;
  }

  /** @internal Takes note of a new place, owners first. Returns false if it can't run there. */
  arrive(): boolean {
    return true;
  }

  /** @internal */
  start(): void {
    this.live = true;
    this.checkSetUp();
    if (this.init) this.guard('init', () => this.init?.());
  }

  /** @internal It was running already, and what is right for it may depend on its new place. */
  resume(): void {
    if (this.validate) this.checkSetUp();
    if (this.rebind) this.guard('rebind', () => this.rebind?.());
  }

  /** @internal Called once every part that entered or moved with this one has started. */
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
        const message = `it needs the attribute "${attributeName(name)}".`;
        return { code: 'missing-attribute', message };
      }
    }
    const message = this.validate && this.guard('validate', () => this.validate?.());
    return message ? { code: 'bad-value', message } : undefined;
  }

  #arrange(parts: readonly Part[], placed: readonly Part[], leaving: readonly Part[]): void {
    const arriving = placed.filter((part) => part.owner !== this);
    if (arriving.some((part) => part.#contains(this))) {
      throw new RangeError('A part cannot be nested inside itself.');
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
