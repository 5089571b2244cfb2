import {
  type BehaviorMeta,
  completeMeta,
  type FullBehaviorMeta,
  nestingMistake,
  type Role,
} from './behavior-meta.js';
import { automaticCause } from './operator-input.js';
import type { Cancel } from './clock.js';
import type { SceneEvent } from './event.js';
import { request, startUpdates, stopUpdates } from './loop.js';
import { SceneNode } from './node.js';
import { CoreObject } from './core-object.js';
import { probe } from './probe.js';
import type { Problem } from './problem.js';
import type { PropsOf, Schema } from './property.js';
import { badReading, isHealthy, NO_DATA, type Reading, withWorseQuality } from './reading.js';

export interface BehaviorType<P extends object = object> {
  new (props?: { readonly [Name in keyof P]?: unknown }): Behavior<P>;
  readonly meta: FullBehaviorMeta;
}

/** A small piece of logic that belongs to a node. Extend `Behavior.with(meta)` to write one. */
export class Behavior<P extends object = object> extends CoreObject<P> {
  static override readonly meta = completeMeta({ name: 'Behavior', role: 'control' });

  static with<const S extends Schema = Record<never, never>>(
    meta: BehaviorMeta<S>,
  ): BehaviorType<PropsOf<S>> {
    return class extends Behavior<PropsOf<S>> {
      static override readonly meta = completeMeta(meta);
    };
  }

  /** The nearest node above the behavior. Available from `init` on. */
  node!: SceneNode;
  /** The behavior that this one is nested in. Blocks are skipped. */
  parent: Behavior | undefined;
  /** The last reading that a value behavior was given. */
  input: Reading | undefined;
  /** The last reading that a value behavior passed on. */
  output: Reading | undefined;
  /**
   * True if the behavior decides how its node looks. Its faults, and unhealthy readings in its
   * properties, then give the node a badge.
   */
  declare readonly marksNode?: boolean;
  /** @internal True if the behavior creates its own nested behaviors, so that a copy must not get them twice. */
  declare readonly createsChildren?: boolean;
  #block: Behavior | undefined;
  #children: readonly Behavior[] | undefined;
  #emitted: Reading | undefined;
  /** @internal True while the behavior receives readings from its parent. */
  receivesReadings = false;
  /**
   * The parent, node, language and block that the last reading was computed for. While they stay
   * the same, the reading is not processed again.
   */
  #lastContext: unknown[] = [];
  #addedEvents?: string[];
  #update?: (dt: number) => void;
  #compute?: () => void;

  /** For the `value` role: takes a reading from the parent, and calls `emit`. */
  process?(reading: Reading): void;
  /** For the `condition` role. `undefined` means unknown, which never matches. */
  test?(event: SceneEvent): boolean | undefined;
  /** For the `action` role. */
  run?(event: SceneEvent): void;
  /** For the `control` role: receives the events in `inputs`, and those added with `listen`. */
  onEvent?(event: SceneEvent): void;
  /** Called with the seconds since the last call, between `startFrames` and `stopFrames`. */
  update?(dt: number): void;
  /** Called once in the frame after `requestCompute`. */
  compute?(): void;

  get meta(): FullBehaviorMeta {
    return (this.constructor as typeof Behavior).meta;
  }

  /** The nested behaviors, with each block replaced by its content. */
  get children(): readonly Behavior[] {
    this.#children ??= this.childObjects.flatMap((object) => {
      if (!(object instanceof Behavior)) return [];
      return object.hasRole('block') ? object.children : (object as Behavior);
    });
    return this.#children;
  }

  /** A fault of a block is also a fault of every behavior in the block. */
  override get fault(): Problem | undefined {
    return super.fault ?? this.#block?.fault;
  }

  /**
   * Whether the behavior is a step of a value chain. `set` has two roles, and chooses one by this.
   */
  get inChain(): boolean {
    const { parent, meta } = this;
    // A step with no input still runs, so that the end of its chain shows that data is missing.
    return this.hasRole('value') && (parent?.meta.children.includes('value') ?? meta.needsInput);
  }

  /** @internal The name of the event that nested conditions are tested against. */
  get trigger(): string | undefined {
    return this.parent?.trigger;
  }

  /**
   * @internal True for an action that copies the value of its event. It must also run when the
   * value is unhealthy.
   */
  get copiesInput(): boolean {
    return false;
  }

  /** @internal The rank of the property writers that `set` behaviors nested in this one create. */
  get rank(): number {
    return this.parent?.rank ?? 0;
  }

  /**
   * @internal Whether the behavior is running, has no fault, and has no property set from an
   * unhealthy reading.
   */
  get isReliable(): boolean {
    const isUnhealthy = this.writers.some(({ reading }) => !isHealthy(reading));
    return this.live && !this.fault && !isUnhealthy && (this.#block?.isReliable ?? true);
  }

  hasRole(role: Role): boolean {
    return this.meta.roles.includes(role);
  }

  /** Passes a reading to each nested value behavior. */
  emit(reading: Reading): void {
    this.#emitted = reading;
    const output = this.#unlessFaulty(reading);
    this.output = output;
    for (const child of this.children) {
      // A child has caused a newer reading. The other children must not get this older one after
      // it.
      if (this.output !== output) return;
      if (child.receivesReadings) child.#receive(output);
    }
  }

  /** Listens to one more event, until the returned function is called. */
  listen(name: string): Cancel {
    this.#addedEvents ??= [];
    const addedEvents = this.#addedEvents;
    addedEvents.push(name);
    if (this.node) this.#registerEvent(name);
    let listening = true;
    return () => {
      if (listening) addedEvents.splice(addedEvents.indexOf(name), 1);
      listening = false;
    };
  }

  /**
   * Has `update` called in every frame. `settled()` waits for `stopFrames`, unless `endless` is
   * set.
   */
  startFrames({ endless = false } = {}): void {
    this.#update ??= (dt) => {
      try {
        this.update?.(dt);
      } catch (error) {
        this.stopFrames();
        this.reportException('update', error);
      }
    };
    if (this.live) startUpdates(this.#update, endless);
  }

  stopFrames(): void {
    if (this.#update) stopUpdates(this.#update);
  }

  requestCompute(): void {
    this.#compute ??= () => this.live && this.guard('compute', () => this.compute?.());
    request('compute', this.#compute);
  }

  /** @internal Called when a nested `set` behavior gets a different target. */
  targetChanged(): void {
    this.parent?.targetChanged();
  }

  /** @internal */
  listensTo(name: string): boolean {
    if (!this.onEvent || this.fault) return false;
    return this.meta.inputs.includes(name) || !!this.#addedEvents?.includes(name);
  }

  /** @internal */
  override placementError(): string | undefined {
    return nestingMistake(this);
  }

  /** @internal */
  override attach(): boolean {
    const outer = this.owner instanceof Behavior ? (this.owner as Behavior) : undefined;
    this.#block = outer?.hasRole('block') ? outer : undefined;
    this.parent = this.#block ? this.#block.parent : outer;
    const node = this.owner instanceof SceneNode ? (this.owner as SceneNode) : outer?.node;
    if (this.live && this.fault) this.node.invalidate();
    if (node) this.node = node;
    return node !== undefined;
  }

  /** @internal */
  override afterStart(): void {
    for (const name of [...this.meta.inputs, ...(this.#addedEvents ?? [])])
      this.#registerEvent(name);
    const context = [this.parent, this.node, this.lang, this.#block];
    const isSameContext =
      this.receivesReadings && context.every((item, i) => item === this.#lastContext[i]);
    this.#lastContext = context;
    this.receivesReadings = this.inChain;
    if (!this.receivesReadings) this.input = undefined;
    else if (!isSameContext) this.#receive(this.parent?.output ?? NO_DATA);
    if (!this.fault) return;
    // A step in the wrong place shows as a fault, even if it has never had a reading.
    if (this.meta.needsInput && !this.receivesReadings) this.emit(NO_DATA);
    this.node.invalidate();
  }

  /** @internal */
  override stop(): void {
    this.stopFrames();
    super.stop();
    if (this.fault) this.node.invalidate();
    this.receivesReadings = false;
    this.input = this.output = this.#emitted = this.#addedEvents = undefined;
  }

  /** @internal */
  override propertyChanged(name: string): void {
    super.propertyChanged(name);
    if (this.input) this.#receive(this.input);
  }

  /** @internal */
  override childObjectsChanged(): void {
    this.#children = undefined;
    if (this.hasRole('block') && this.owner instanceof Behavior) this.owner.childObjectsChanged();
  }

  /** @internal */
  override faultsChanged(): void {
    if (this.live) this.node.invalidate();
    this.writersChanged();
  }

  /** @internal */
  override writersChanged(): void {
    if (!this.live) return;
    if (this.input) this.#receive(this.input);
    if (this.#emitted) this.emit(this.#emitted);
    if (this.hasRole('block')) for (const object of this.childObjects) object.writersChanged();
  }

  /** @internal */
  override reportException(hook: string, error: unknown): void {
    super.reportException(hook, error);
    if (this.hasRole('value') && this.live)
      this.emit(badReading(`${hook}() failed with an error.`));
  }

  #receive(reading: Reading): void {
    this.input = reading;
    automaticCause.depth++;
    if (reading.forced) probe.carrying?.(true);
    try {
      this.process?.(this.#unlessFaulty(reading));
    } catch (error) {
      this.reportException('process', error);
    } finally {
      automaticCause.depth--;
      if (reading.forced) probe.carrying?.(false);
    }
  }

  #unlessFaulty(reading: Reading): Reading {
    const { fault } = this;
    if (fault) return badReading(fault.message);
    for (const writer of this.writers) reading = withWorseQuality(reading, writer.reading);
    return this.#block ? this.#block.#unlessFaulty(reading) : reading;
  }

  #registerEvent(name: string): void {
    this.node.listenedEvents ??= new Set();
    this.node.listenedEvents.add(name);
    this.node.nearestHost?.listen?.(name, this);
  }
}
