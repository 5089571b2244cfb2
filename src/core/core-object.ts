import { Configurable } from './configurable.js';
import type { SceneEvent } from './event.js';
import { VALIDATION_TOPIC } from './faults.js';
import type { Host, Service } from './host.js';
import { batch, markForUpdate } from './lifecycle.js';
import { probe } from './probe.js';
import { type Problem, messageOf } from './problem.js';
import { attributeName, perSchema } from './property.js';

const NO_CHILDREN: readonly CoreObject[] = [];
const requiredPropertiesOf = perSchema((entries) =>
  entries.filter(([, { required }]) => required).map(([name]) => name),
);

/**
 * The base class of nodes, behaviors, tags and sources. A core object has a place in a tree, and
 * runs while the root of that tree is running.
 */
export abstract class CoreObject<P extends object = object> extends Configurable<P> {
  host: Host | undefined;
  /** The object that this one is nested in. */
  owner: CoreObject | undefined;
  /** The objects nested in this one, in document order. */
  childObjects = NO_CHILDREN;
  /** True from `init` to `dispose`. */
  live = false;
  /** @internal */
  isRunningRoot = false;
  /**
   * @internal If this object replaces another of the same element: the time when that one received
   * `value`.
   */
  inheritedValueTime: number | undefined;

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
    return this.nearestHost?.lang;
  }

  service<T>(service: Service<T>): T {
    return this.nearestHost?.service?.(service) ?? service.fallback;
  }

  /** Adds objects as the last children, and removes them from their previous owners. */
  append(...objects: CoreObject[]): this {
    const staying = objects.some((object) => object.owner === this)
      ? this.childObjects.filter((object) => !objects.includes(object))
      : this.childObjects;
    this.#arrange(staying.concat(objects), objects, NO_CHILDREN);
    return this;
  }

  /** Replaces the nested objects. Those that are also in the new list keep running. */
  setChildObjects(objects: readonly CoreObject[]): void {
    if (
      objects.length === this.childObjects.length &&
      objects.every((object, i) => object === this.childObjects[i])
    ) {
      return;
    }
    const staying = new Set(objects);
    const leaving = this.childObjects.filter((object) => !staying.has(object));
    this.#arrange([...staying], objects, leaving);
  }

  remove(): void {
    const { owner } = this;
    if (owner)
      owner.#arrange(owner.childObjects.toSpliced(owner.childObjects.indexOf(this), 1), [], [this]);
  }

  /** Starts or stops a tree that has no owner, such as a source with its tags. */
  setRunning(running: boolean): void {
    if (running === this.isRunningRoot) return;
    this.isRunningRoot = running;
    markForUpdate(this);
  }

  /** Calls a hook. If the hook throws, the error is reported and the page continues. */
  guard<T>(hook: string, call: () => T, event?: SceneEvent): T | undefined {
    try {
      return event && probe.call ? probe.call(this, hook, event, call) : call();
    } catch (error) {
      this.reportException(hook, error);
      return undefined;
    }
  }

  /** @internal */
  reportException(hook: string, error: unknown): void {
    const message = `${hook}() failed with this error: ${messageOf(error)}`;
    this.report({ code: 'exception', message }, hook, error);
  }

  /** @internal */
  get nearestHost(): Host | undefined {
    return this.host ?? this.owner?.nearestHost;
  }

  /** Returns an error message if the object is not allowed at its place in the tree. */
  placementError(): string | undefined {
    return undefined;
  }

  /**
   * @internal Called when the object has a new place in the tree, owners before children. Returns
   * false if it cannot run there.
   */
  attach(): boolean {
    return true;
  }

  /** @internal */
  start(): void {
    this.live = true;
    this.validateProperties();
    if (this.init) this.guard('init', () => this.init?.());
  }

  /**
   * @internal Called instead of `start` if the object is already running. Its validity may depend
   * on its new place.
   */
  resume(): void {
    if (this.validate) this.validateProperties();
    if (this.rebind) this.guard('rebind', () => this.rebind?.());
  }

  /** @internal Called after all objects that were added or moved in the same batch have started. */
  afterStart(): void {}

  /** @internal */
  stop(): void {
    this.live = false;
    if (this.dispose) this.guard('dispose', () => this.dispose?.());
  }

  /** @internal */
  childObjectsChanged(): void {}

  /** @internal */
  propertyChanged(name: string): void {
    if (!this.live) return;
    if (this.validate || this.schema[name]?.required) this.validateProperties();
    if (this.changed) this.guard('changed', () => this.changed?.(name));
  }

  /** @internal */
  faultsChanged(): void {}

  /** @internal */
  writersChanged(): void {}

  /** @internal */
  validateProperties(): void {
    this.setFault(VALIDATION_TOPIC, this.#validationProblem());
  }

  #validationProblem(): Problem | undefined {
    for (const name of requiredPropertiesOf(this.schema)) {
      if (this.props[name as keyof P] === undefined) {
        const message = `this element needs the attribute "${attributeName(name)}".`;
        return { code: 'missing-attribute', message };
      }
    }
    const message = this.validate && this.guard('validate', () => this.validate?.());
    return message ? { code: 'bad-value', message } : undefined;
  }

  #arrange(
    objects: readonly CoreObject[],
    placed: readonly CoreObject[],
    leaving: readonly CoreObject[],
  ): void {
    const arriving = placed.filter((object) => object.owner !== this);
    if (arriving.some((object) => object.#contains(this))) {
      throw new RangeError('An object cannot be nested inside itself.');
    }
    batch(() => {
      for (const object of leaving) {
        object.owner = undefined;
        markForUpdate(object);
      }
      for (const object of arriving) {
        object.remove();
        object.owner = this;
        markForUpdate(object);
      }
      this.childObjects = objects;
      this.childObjectsChanged();
    });
  }

  #contains(other: CoreObject | undefined): boolean {
    if (!this.childObjects.length) return other === this;
    while (other && other !== this) other = other.owner;
    return other !== undefined;
  }
}
