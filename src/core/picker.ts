import type { SceneNode } from './node.js';

type Point = Readonly<Record<'x' | 'y', number>>;

/** Finds nodes under a pointer. Each renderer has its own. Points are in scene units. */
export interface Picker {
  /**
   * The visible nodes whose own shape covers a point, nearest first. Only subtrees that pass
   * `wanted` are searched.
   */
  pick(x: number, y: number, wanted: (node: SceneNode) => boolean): SceneNode[];
  /** The bounding box of a node and its descendants. */
  boundsOf(node: SceneNode): { left: number; top: number; right: number; bottom: number };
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
