import type { Behavior } from './behavior.js';
import { dispatch } from './dispatch.js';
import type { DispatchOptions, DispatchResult } from './event.js';
import { Part } from './part.js';
import type { PropsOf, Schema } from './property.js';
import { badReading, isHealthy, QUALITIES, type Reading } from './reading.js';
import { createRepresentation, type Representation } from './representation.js';
import type { Scene } from './scene.js';

/** The properties that place a node and all that it holds. */
export const placement = {
  x: { type: 'length', default: 0, description: 'Position to the right.' },
  y: { type: 'length', default: 0, description: 'Position downwards.' },
  z: { type: 'length', default: 0, description: 'Depth. It has no effect in 2D.' },
  rotation: { type: 'angle', default: 0, description: 'Degrees clockwise about x, y.' },
  rotationX: { type: 'angle', default: 0, description: 'Degrees about the x axis.' },
  rotationY: { type: 'angle', default: 0, description: 'Degrees about the y axis.' },
  orientation: { type: 'numbers', description: 'A quaternion, x y z w, in place of rotations.' },
  scale: { type: 'number', default: 1, description: 'Scale on all axes.' },
  scaleX: { type: 'number', default: 1, description: 'Further scale along x.' },
  scaleY: { type: 'number', default: 1, description: 'Further scale along y.' },
  scaleZ: { type: 'number', default: 1, description: 'Further scale along z.' },
  opacity: { type: 'number', default: 1, description: 'From 0 to 1.' },
  hidden: { type: 'boolean', description: 'Hides it and its children.' },
} as const satisfies Schema;

export type Placement = PropsOf<typeof placement>;

export interface NodeMeta<S extends Schema = Schema> {
  /** The name that representations are registered under. */
  readonly kind: string;
  readonly properties: S;
}

export interface NodeKind<P extends Placement = Placement> {
  new (props?: { readonly [Name in keyof P]?: unknown }): SceneNode<P>;
  readonly meta: NodeMeta;
}

/** A place in a scene. It owns behaviors and other nodes, and knows nothing about drawing. */
export class SceneNode<P extends Placement = Placement> extends Part<P> {
  static override readonly meta: NodeMeta = { kind: 'node', properties: placement };

  /** Makes the base class for a new kind of node. */
  static with<const S extends Schema>(meta: NodeMeta<S>): NodeKind<Placement & PropsOf<S>> {
    return class extends SceneNode<Placement & PropsOf<S>> {
      static override readonly meta = { ...meta, properties: { ...placement, ...meta.properties } };
    };
  }

  /** The scene that it is in now. */
  scene: Scene | undefined;
  /** @internal The scene that it is the root of. */
  ownScene: Scene | undefined;
  #representations?: Map<string, Representation>;

  get kind(): string {
    return (this.constructor as typeof SceneNode).meta.kind;
  }

  get parent(): SceneNode | undefined {
    return this.owner instanceof SceneNode ? this.owner : undefined;
  }

  get children(): SceneNode[] {
    return this.parts.filter((part) => part instanceof SceneNode) as SceneNode[];
  }

  /** The behaviors that belong to this node, nested ones too, in document order. */
  get behaviors(): Behavior[] {
    const collect = (owner: Part): Part[] =>
      owner.parts.flatMap((part) => (part.live && 'plays' in part ? [part, ...collect(part)] : []));
    return collect(this) as Behavior[];
  }

  /** What its badge shows: a mistake that makes its look doubtful, or its worst reading. */
  get mark(): Reading | undefined {
    const fault = this.fault ?? this.behaviors.find((behavior) => behavior.breaksChain)?.fault;
    if (fault) return badReading(fault.message);
    let mark: Reading | undefined;
    for (const { reading, badged } of this.drives) {
      if (!badged || isHealthy(reading)) continue;
      if (!mark || QUALITIES.indexOf(reading.quality) > QUALITIES.indexOf(mark.quality)) {
        mark = reading;
      }
    }
    return mark;
  }

  /** Whether it must be left undrawn, because a number that places or sizes it is unknown. */
  get blank(): boolean {
    return this.drives.some((drive) => drive.blank);
  }

  /** Sends an event to behaviors, at once. */
  dispatch(name: string, options: DispatchOptions = {}): DispatchResult {
    return dispatch(this, name, options);
  }

  /** What stands for this node in a renderer, such as `canvas`. It lasts while the node is live. */
  representation<R extends Representation = Representation>(renderer: string): R | undefined {
    let representation = this.#representations?.get(renderer);
    if (!representation && this.scene) {
      representation = this.guard('representation', () => createRepresentation(renderer, this));
      if (representation) (this.#representations ??= new Map()).set(renderer, representation);
    }
    return representation as R | undefined;
  }

  /** Tells renderers that it looks different for a reason that no property shows. */
  invalidate(): void {
    this.scene?.nodeChanged(this, undefined);
  }

  override validate(): string | undefined {
    const { orientation } = this.props;
    const isQuaternion = orientation?.length === 4 && orientation.some(Boolean);
    return orientation && !isQuaternion ? 'orientation takes four numbers: x y z w.' : undefined;
  }

  /** @internal */
  override misplaced(): string | undefined {
    if (this.ownScene) return this.owner && 'a scene cannot be inside another. Use <cgi-node>.';
    if (this.parent) return undefined;
    if (this.owner) return 'a node cannot be inside a behavior. Is an end tag missing?';
    return 'a node belongs in a <cgi-scene>.';
  }

  /** @internal */
  override arrive(): boolean {
    if (this.misplaced()) return false;
    this.#join(this.ownScene ?? this.parent?.scene);
    return true;
  }

  /** @internal */
  override stop(): void {
    super.stop();
    this.#join(undefined);
  }

  /** @internal */
  override partsChanged(): void {
    this.scene?.treeChanged();
  }

  /** @internal */
  override propertyChanged(name: string): void {
    super.propertyChanged(name);
    this.#representations?.forEach((representation) => {
      if (representation.changed) this.guard('changed', () => representation.changed?.(name));
    });
    this.scene?.nodeChanged(this, name);
  }

  /** @internal */
  override faultsChanged(): void {
    this.invalidate();
  }

  /** @internal */
  override drivesChanged(): void {
    this.invalidate();
  }

  #join(scene: Scene | undefined): void {
    if (scene === this.scene) return;
    for (const representation of this.#representations?.values() ?? []) {
      this.guard('dispose', () => representation.dispose?.());
    }
    this.#representations = undefined;
    this.scene = scene;
    scene?.treeChanged();
  }
}
