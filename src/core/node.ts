import type { Behavior } from './behavior.js';
import { CoreObject } from './core-object.js';
import { dispatch } from './dispatch.js';
import type { DispatchOptions, DispatchResult } from './event.js';
import type { PropertyWriter } from './property-writer.js';
import type { PropsOf, Schema } from './property.js';
import { badReading, isHealthy, QUALITIES, type Reading } from './reading.js';
import { createRepresentation, type Representation } from './representation.js';
import type { Scene } from './scene.js';

/** The properties that position a node and its descendants. */
export const placement = {
  /** Position to the right. */
  x: { type: 'length', default: 0 },
  /** Position downwards or, in 3D, upwards. */
  y: { type: 'length', default: 0 },
  /** In 3D, position towards the viewer. */
  z: { type: 'length', default: 0 },
  /** Degrees about the z axis: clockwise in 2D, and the other way in 3D. */
  rotation: { type: 'angle', default: 0 },
  /** Degrees about the x axis. */
  rotationX: { type: 'angle', default: 0 },
  /** Degrees about the y axis. */
  rotationY: { type: 'angle', default: 0 },
  /** A quaternion, x y z w, instead of the three rotations. */
  orientation: { type: 'numbers' },
  /** Scale on all axes. */
  scale: { type: 'number', default: 1 },
  /** Additional scale along x. */
  scaleX: { type: 'number', default: 1 },
  /** Additional scale along y. */
  scaleY: { type: 'number', default: 1 },
  /** Additional scale along z. */
  scaleZ: { type: 'number', default: 1 },
  /** From 0 to 1. */
  opacity: { type: 'number', default: 1 },
  /** Hides the node and its children. */
  hidden: { type: 'boolean' },
} as const satisfies Schema;

/** The properties of every node. */
export const nodeProperties = {
  ...placement,
  /** Dims the node every other half second. */
  blink: { type: 'boolean' },
  /** Lets the node receive touches, clicks and keys. */
  touchable: { type: 'boolean' },
  /** Lets a touch on the node become a drag. */
  drag: { type: 'boolean' },
  /** Blocks input to the node and its children. */
  disabled: { type: 'boolean' },
  /** The name of a view that a click on the node opens. This makes the node touchable. */
  opens: { type: 'string', cosmetic: true },
  /** The parameters for the view that `opens` names, such as `n: 2; unit: bar`. */
  parameters: { type: 'string', cosmetic: true },
  /** The accessible name. */
  label: { type: 'text', default: '', cosmetic: true },
} as const satisfies Schema;

export type Placement = PropsOf<typeof placement>;
export type NodeProps = PropsOf<typeof nodeProperties>;

export interface NodeMeta<S extends Schema = Schema> {
  /** The name that representations are registered under. */
  readonly kind: string;
  readonly properties: S;
  /** True if the node may also be used outside a scene, as ordinary content of the page. */
  readonly standalone?: boolean;
}

export interface NodeKind<P extends NodeProps = NodeProps> {
  new (props?: { readonly [Name in keyof P]?: unknown }): SceneNode<P>;
  readonly meta: NodeMeta;
}

/** Whether a node receives touches, clicks and keys from its scene. A control takes its own input. */
export const isTouchable = ({ props, kind }: SceneNode): boolean =>
  props.touchable || (!!props.opens && kind !== 'control');

/** A node of a scene. It owns behaviors and other nodes, and knows nothing about drawing. */
export class SceneNode<P extends NodeProps = NodeProps> extends CoreObject<P> {
  static override readonly meta: NodeMeta = { kind: 'node', properties: nodeProperties };

  /** Makes the base class for a new kind of node. */
  static with<const S extends Schema>(meta: NodeMeta<S>): NodeKind<NodeProps & PropsOf<S>> {
    return class extends SceneNode<NodeProps & PropsOf<S>> {
      static override readonly meta = {
        ...meta,
        properties: { ...nodeProperties, ...meta.properties },
      };
    };
  }

  /** The scene that the node is in now. */
  scene: Scene | undefined;
  /** @internal The scene that the node is the root of. */
  ownScene: Scene | undefined;
  /** @internal The names of the events that the node's behaviors listen to. */
  listenedEvents: Set<string> | undefined;
  /** @internal True in the off phase of a blink. */
  dimmed = false;
  /**
   * For a part of a drawing, a child of a scroll area, or a 2D node anchored in 3D: its transform
   * before its own properties are applied.
   */
  declare restMatrix: Record<'a' | 'b' | 'c' | 'd' | 'e' | 'f', number> | undefined;
  /**
   * @internal For a 3D node, which has no 2D transform: the position of its badge in each view, and
   * the area that the badge must stay in.
   */
  declare badgePlaces:
    | readonly { x: number; y: number; area: Record<'left' | 'top' | 'right' | 'bottom', number> }[]
    | undefined;
  /** For a node that is drawn under the canvas: the area that it covers, in its own coordinates. */
  declare shape:
    | {
        box: Record<'left' | 'top' | 'right' | 'bottom', number>;
        covers?(x: number, y: number): boolean;
      }
    | undefined;
  /** For a scroll area: the box in which its children are visible, in its own coordinates. */
  declare viewport: Record<'left' | 'top' | 'right' | 'bottom', number> | undefined;
  /**
   * @internal For the node of an HTML element, which is the root of a scene of its own: the nodes of
   * the elements around it and in it, and the element's text.
   */
  declare html:
    { parent(): SceneNode | undefined; children(): SceneNode[]; text(): string } | undefined;
  /** The node's representations, by the name of the renderer. */
  #representations?: Record<string, Representation>;

  get kind(): string {
    return (this.constructor as typeof SceneNode).meta.kind;
  }

  get parent(): SceneNode | undefined {
    return this.owner instanceof SceneNode ? this.owner : undefined;
  }

  get children(): SceneNode[] {
    return this.childObjects.filter((object) => object instanceof SceneNode) as SceneNode[];
  }

  /** The behaviors that belong to this node, nested ones too, in document order. */
  get behaviors(): Behavior[] {
    const collect = (owner: CoreObject): CoreObject[] =>
      owner.childObjects.flatMap((object) =>
        object.live && 'hasRole' in object ? [object, ...collect(object)] : [],
      );
    return collect(this) as Behavior[];
  }

  /** False if the node or one of its ancestors is hidden. */
  get shown(): boolean {
    return !this.props.hidden && (this.parent?.shown ?? true);
  }

  /**
   * The reading that the node's badge shows: a bad reading for a fault, or else its worst unhealthy
   * reading.
   */
  get mark(): Reading | undefined {
    return markOf(this);
  }

  /** Whether the node must not be drawn, because a number for its position or size is unknown. */
  get blank(): boolean {
    return this.writers.some((writer) => writer.blank);
  }

  /** Sends an event to behaviors, at once. */
  dispatch(name: string, options: DispatchOptions = {}): DispatchResult {
    return dispatch(this, name, options);
  }

  /**
   * The object that represents this node in a renderer, such as `canvas`. It is kept while the node
   * is live.
   */
  representation<R extends Representation = Representation>(renderer: string): R | undefined {
    let representation = this.#representations?.[renderer];
    if (!representation && this.scene) {
      representation = this.guard('representation', () => createRepresentation(renderer, this));
      if (representation)
        this.#representations = { ...this.#representations, [renderer]: representation };
    }
    return representation as R | undefined;
  }

  /** Tells renderers that the node looks different although no property has changed. */
  invalidate(): void {
    this.scene?.nodeChanged(this, undefined);
  }

  override validate(): string | undefined {
    const { orientation } = this.props;
    const isQuaternion = orientation?.length === 4 && orientation.some(Boolean);
    return orientation && !isQuaternion ? 'orientation takes four numbers: x y z w.' : undefined;
  }

  override placementError(): string | undefined {
    if (this.ownScene)
      return (
        this.owner && 'a scene cannot be inside another, or an instrument. Is an end tag missing?'
      );
    if (this.parent) return undefined;
    if (this.owner) return 'a node cannot be inside a behavior. Is an end tag missing?';
    const { standalone } = (this.constructor as typeof SceneNode).meta;
    return standalone ? undefined : 'a node belongs in a <cgi-scene>.';
  }

  /** @internal */
  override attach(): boolean {
    if (this.placementError()) return false;
    this.#setScene(this.ownScene ?? this.parent?.scene);
    return true;
  }

  /** @internal */
  override stop(): void {
    super.stop();
    this.#setScene(undefined);
  }

  /** @internal */
  override childObjectsChanged(): void {
    this.scene?.treeChanged();
  }

  /** @internal */
  override propertyChanged(name: string): void {
    // Changes of placement are frequent, and any number is valid, so validation is skipped.
    const isPlacement = name in placement && name !== 'orientation';
    if (!isPlacement || this.changed) super.propertyChanged(name);
    for (const renderer in this.#representations) {
      const representation = this.#representations[renderer]!;
      if (representation.changed) this.guard('changed', () => representation.changed?.(name));
    }
    this.scene?.nodeChanged(this, name);
  }

  /** @internal */
  override faultsChanged(): void {
    this.invalidate();
  }

  /** @internal */
  override writersChanged(): void {
    this.invalidate();
  }

  /** @internal Whether an unhealthy reading of this writer gives the node a badge. */
  showsBadgeFor({ showsBadge }: PropertyWriter): boolean {
    return showsBadge;
  }

  #setScene(scene: Scene | undefined): void {
    if (scene === this.scene) return;
    for (const representation of Object.values(this.#representations ?? {})) {
      this.guard('dispose', () => representation.dispose?.());
    }
    this.#representations = undefined;
    this.scene = scene;
    scene?.treeChanged();
  }
}

/**
 * The reading that a node's badge shows: a bad reading if the node or one of its chains has a
 * fault, or else its worst unhealthy reading.
 */
export function markOf(node: SceneNode): Reading | undefined {
  if (!node.live && node.ownScene) return badReading('This scene is misplaced.');
  const { behaviors } = node;
  const fault = node.fault ?? behaviors.find(breaksChain)?.fault;
  if (fault) return badReading(fault.message);
  let mark: Reading | undefined;
  for (const { writers } of [node, ...behaviors.filter(({ marksNode }) => marksNode)]) {
    for (const writer of writers) {
      const { reading } = writer;
      if (!node.showsBadgeFor(writer) || isHealthy(reading)) continue;
      if (!mark || QUALITIES.indexOf(reading.quality) > QUALITIES.indexOf(mark.quality))
        mark = reading;
    }
  }
  return mark;
}

/** Whether a fault of the behavior keeps readings from reaching its node. */
function breaksChain(behavior: Behavior): boolean {
  const { receivesReadings, marksNode, parent, fault } = behavior;
  const inChain = receivesReadings || marksNode || (behavior.hasRole('value') && !parent);
  return inChain && !!fault && !fault.harmless;
}
