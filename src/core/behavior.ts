import {
  type BehaviorMeta,
  completeMeta,
  type FullBehaviorMeta,
  nestingMistake,
  type Role,
} from './behavior-meta.js';
import type { Cancel } from './clock.js';
import type { SceneEvent } from './event.js';
import { request, startUpdates, stopUpdates } from './loop.js';
import { SceneNode } from './node.js';
import { Part } from './part.js';
import type { PropsOf, Schema } from './property.js';
import { badReading, NO_DATA, type Reading } from './reading.js';

export interface BehaviorType<P extends object = object> {
  new (props?: { readonly [Name in keyof P]?: unknown }): Behavior<P>;
  readonly meta: FullBehaviorMeta;
}

/** A small piece of logic that belongs to a node. Extend `Behavior.with(meta)` to write one. */
export class Behavior<P extends object = object> extends Part<P> {
  static override readonly meta = completeMeta({ name: 'Behavior', role: 'control' });

  static with<const S extends Schema = Record<never, never>>(
    meta: BehaviorMeta<S>,
  ): BehaviorType<PropsOf<S>> {
    return class extends Behavior<PropsOf<S>> {
      static override readonly meta = completeMeta(meta);
    };
  }

  /** The nearest node. It is there from `init` on. */
  node!: SceneNode;
  /** The last reading that a value behavior was given. */
  input: Reading | undefined;
  /** The last reading that a value behavior passed on. */
  output: Reading | undefined;
  #emitted: Reading | undefined;
  #flowing = false;
  #heard?: string[];
  #update?: (dt: number) => void;
  #compute?: () => void;

  /** For the `value` role: takes a reading from the parent, and calls `emit`. */
  process?(reading: Reading): void;
  /** For the `condition` role. `undefined` means unknown, which never matches. */
  test?(event: SceneEvent): boolean | undefined;
  /** For the `action` role. */
  run?(event: SceneEvent): void;
  /** For the `control` role: hears its `inputs`, and what it added with `listen`. */
  onEvent?(event: SceneEvent): void;
  /** Called with the seconds since the last call, between `startFrames` and `stopFrames`. */
  update?(dt: number): void;
  /** Called once in the frame after `requestCompute`. */
  compute?(): void;

  get meta(): FullBehaviorMeta {
    return (this.constructor as typeof Behavior).meta;
  }

  get parent(): Behavior | undefined {
    return this.owner instanceof Behavior ? this.owner : undefined;
  }

  get children(): Behavior[] {
    return this.parts.filter((part) => part instanceof Behavior) as Behavior[];
  }

  plays(role: Role): boolean {
    return this.meta.roles.includes(role);
  }

  /** Hands a reading to each nested value behavior. */
  emit(reading: Reading): void {
    this.#emitted = reading;
    const output = (this.output = this.#unlessFaulty(reading));
    for (const part of this.parts) {
      // A newer reading has overtaken this one, and must not be followed by it.
      if (this.output !== output) return;
      if (part instanceof Behavior && part.#flowing) part.#receive(output);
    }
  }

  /** Asks a condition. One that is set up wrongly, or throws, answers unknown. */
  ask(event: SceneEvent): boolean | undefined {
    return this.fault || !this.live ? undefined : this.guard('test', () => this.test?.(event));
  }

  /** Runs an action, unless it is set up wrongly. */
  perform(event: SceneEvent): void {
    if (!this.fault && this.live) this.guard('run', () => this.run?.(event));
  }

  /** Hears one more event, until the returned function is called. */
  listen(name: string): Cancel {
    const heard = (this.#heard ??= []);
    heard.push(name);
    this.node?.surroundings?.listen?.(name);
    let listening = true;
    return () => {
      if (listening) heard.splice(heard.indexOf(name), 1);
      listening = false;
    };
  }

  /** Asks for `update` in every frame. `settled()` waits for that to stop, unless it is endless. */
  startFrames({ endless = false } = {}): void {
    this.#update ??= (dt) => {
      try {
        this.update?.(dt);
      } catch (error) {
        this.stopFrames();
        this.threw('update', error);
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

  /** @internal */
  get captures(): boolean {
    return 'capture' in this.props && this.props.capture === true;
  }

  /** @internal */
  hears(name: string): boolean {
    if (!this.onEvent || this.fault) return false;
    return this.meta.inputs.includes(name) || !!this.#heard?.includes(name);
  }

  /** @internal Whether a mistake here keeps readings from reaching the node. */
  get breaksChain(): boolean {
    const inChain = this.#flowing || (this.plays('value') && !this.parent);
    return inChain && !!this.fault && this.fault.code !== 'broken-reference';
  }

  /** @internal */
  override misplaced(): string | undefined {
    if (!this.owner) return 'a behavior belongs in a <cgi-scene>, a node or an instrument.';
    if (this.parent && this.meta.role === 'value' && !this.process) {
      return 'it starts a chain, and takes no input. Put it directly in a node.';
    }
    return nestingMistake(this.meta, this.parent?.meta);
  }

  /** @internal */
  override arrive(): boolean {
    const node = this.owner instanceof SceneNode ? (this.owner as SceneNode) : this.parent?.node;
    if (this.live && this.fault) this.node.invalidate();
    if (node) this.node = node;
    return node !== undefined;
  }

  /** @internal */
  override flow(): void {
    for (const name of [...this.meta.inputs, ...(this.#heard ?? [])]) {
      this.node.surroundings?.listen?.(name);
    }
    const { parent } = this;
    // A step with nothing to feed it still runs, so that the end of its chain shows the lack.
    const handled = parent?.meta.children.includes('action') && !parent.plays('value');
    this.#flowing = this.plays('value') && (parent ? !handled : this.meta.needsInput);
    if (this.#flowing) this.#receive(parent?.output ?? NO_DATA);
    else this.input = undefined;
    if (this.fault) this.node.invalidate();
  }

  /** @internal */
  override stop(): void {
    this.stopFrames();
    super.stop();
    if (this.fault) this.node.invalidate();
    this.#flowing = false;
    this.input = this.output = this.#emitted = this.#heard = undefined;
  }

  /** @internal */
  override propertyChanged(name: string): void {
    super.propertyChanged(name);
    if (this.input) this.#receive(this.input);
  }

  /** @internal */
  override faultsChanged(): void {
    if (!this.live) return;
    this.node.invalidate();
    if (this.input) this.#receive(this.input);
    if (this.#emitted) this.emit(this.#emitted);
  }

  /** @internal */
  override threw(hook: string, error: unknown): void {
    super.threw(hook, error);
    if (this.plays('value') && this.live) this.emit(badReading(`${hook}() threw.`));
  }

  #receive(reading: Reading): void {
    this.input = reading;
    try {
      this.process?.(this.#unlessFaulty(reading));
    } catch (error) {
      this.threw('process', error);
    }
  }

  #unlessFaulty(reading: Reading): Reading {
    const { fault } = this;
    return fault ? badReading(fault.message) : reading;
  }
}
