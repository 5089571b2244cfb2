import { type EventDispatcher, deliverInOrder } from './dispatch.js';
import { markForUpdate } from './lifecycle.js';
import { SceneNode } from './node.js';

type Point = Readonly<Record<'x' | 'y', number>>;

/** Finds nodes under a pointer. Each renderer has its own. Points are in scene units. */
export interface Picker {
  /**
   * The visible nodes whose own shape covers a point, nearest first. Only subtrees that pass
   * `isCandidate` are searched.
   */
  pick(x: number, y: number, isCandidate: (node: SceneNode) => boolean): SceneNode[];
  /** The bounding box of a node and its descendants, in the scene or in an ancestor's coordinates. */
  boundsOf(
    node: SceneNode,
    within?: SceneNode,
  ): { left: number; top: number; right: number; bottom: number };
  /** Converts a point to a node's own coordinates. */
  toLocal(node: SceneNode, x: number, y: number): { x: number; y: number; z?: number };
  /**
   * For a node that is not dragged in scene units: starts a drag, and returns a function from the
   * pointer's position to the node's offset.
   */
  grab?(
    node: SceneNode,
    from: Point,
  ): ((to: Point) => Record<'dx' | 'dy' | 'dz', number>) | undefined;
}

/** Is notified of changes in a scene. Renderers implement this. */
export interface SceneObserver {
  /** Nodes were added, removed or reordered. */
  treeChanged(): void;
  /** One property has changed. Without a name, anything about the node may have changed. */
  nodeChanged(node: SceneNode, name: string | undefined): void;
  /** An instrument has a new number or pointer position, and nothing else about it has changed. */
  valueChanged?(node: SceneNode): void;
  motionChanged?(): void;
}

/** How a scene appears on a screen. */
export interface Extent {
  /** The size in scene units. */
  readonly width: number;
  readonly height: number;
  /** CSS pixels per scene unit. */
  readonly zoom: number;
}

/** A running tree of nodes. */
export class Scene {
  readonly observers = new Set<SceneObserver>();
  /** Delivers events along their route. */
  dispatcher: EventDispatcher = deliverInOrder;
  /** Set by the renderer. */
  declare picker: Picker | undefined;
  #motion = true;
  #extent: Extent = { width: 0, height: 0, zoom: 1 };

  /** The root always has the identity transform, whatever its properties are. */
  constructor(readonly root: SceneNode = new SceneNode()) {
    root.ownScene = this;
    root.setRunning(true);
  }

  /**
   * False while animation is pointless: the scene is out of view, or the user prefers reduced
   * motion.
   */
  get motion(): boolean {
    return this.#motion;
  }

  set motion(motion: boolean) {
    if (motion === this.#motion) return;
    this.#motion = motion;
    for (const observer of this.observers) observer.motionChanged?.();
  }

  get extent(): Extent {
    return this.#extent;
  }

  set extent(extent: Extent) {
    const { width, height, zoom } = this.#extent;
    if (extent.width === width && extent.height === height && extent.zoom === zoom) return;
    this.#extent = extent;
    markForUpdate(this.root);
  }

  /** Stops every behavior in the scene. */
  dispose(): void {
    this.root.ownScene = undefined;
    this.root.setRunning(false);
  }

  /** @internal */
  treeChanged(): void {
    for (const observer of this.observers) observer.treeChanged();
  }

  /** @internal */
  nodeChanged(node: SceneNode, name: string | undefined): void {
    for (const observer of this.observers) observer.nodeChanged(node, name);
  }

  /** @internal */
  valueChanged(node: SceneNode): void {
    for (const observer of this.observers) observer.valueChanged?.(node);
  }
}
