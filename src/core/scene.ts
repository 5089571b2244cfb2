import { type Courier, deliverInOrder } from './dispatch.js';
import { touch } from './lifecycle.js';
import { SceneNode } from './node.js';
import type { Picker } from './picker.js';

/** Follows a scene, as a renderer does. */
export interface SceneObserver {
  /** Nodes were added, removed or reordered. */
  treeChanged(): void;
  /** One property changed or, with no name, anything about the node may have. */
  nodeChanged(node: SceneNode, name: string | undefined): void;
  /** An instrument has a new number or pointer position, and is otherwise as it was. */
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
  /** Carries events along their route. */
  courier: Courier = deliverInOrder;
  /** Set by whatever draws it. */
  declare picker: Picker | undefined;
  #motion = true;
  #extent: Extent = { width: 0, height: 0, zoom: 1 };

  /** The root stays at identity, whatever its properties say. */
  constructor(readonly root: SceneNode = new SceneNode()) {
    root.ownScene = this;
    root.setOpen(true);
  }

  /** False while nobody can see easing, or wants to. */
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
    touch(this.root);
  }

  /** Stops every behavior in it. */
  dispose(): void {
    this.root.ownScene = undefined;
    this.root.setOpen(false);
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
