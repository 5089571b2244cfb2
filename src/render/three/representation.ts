import type { Color, Object3D, Sphere } from 'three';
import type { Representation } from '../../core/representation.js';

/** The appearance that a node inherits from the page and from its ancestors. */
export interface Look {
  /** The node's opacity, multiplied by that of its ancestors. */
  readonly opacity: number;
  /** A CSS colour as it applies to the node. `undefined` for `none`, or after a mistake. */
  color(css: string): Color | undefined;
}

/** Represents a node in a 3D scene. The scene positions, nests and hides the `object`. */
export interface ThreeRepresentation<L extends Look = Look> extends Representation {
  readonly object: Object3D;
  /** Brings the object up to date. It is called before a frame, if the node or the theme has changed. */
  draw?(look: L): void;
  /** @internal Called when nodes were added, removed or moved in the tree. */
  arrange?(): void;
  /** @internal Called before each frame, with the bounding sphere of the scene's content. */
  aim?(content: Sphere): void;
  /**
   * @internal Calls back in each known pose of the object, so that the camera can frame all of
   * them.
   */
  forEachPose?(callback: () => void): void;
  /** @internal The object that the badge is placed on, if not the whole `object`. */
  readonly badgeTarget?: Object3D | undefined;
  /** @internal While a file is loading: the fraction that has arrived. */
  readonly progress?: number | undefined;
}
