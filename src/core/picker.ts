import type { SceneNode } from './node.js';

type Point = Readonly<Record<'x' | 'y', number>>;

/** Finds nodes under a pointer. Each renderer has its own. Points are in scene units. */
export interface Picker {
  /** The shown nodes whose own shape covers a point, nearest first, in subtrees that pass a test. */
  pick(x: number, y: number, wanted: (node: SceneNode) => boolean): SceneNode[];
  /** The box around a node and all that it holds. */
  boundsOf(node: SceneNode): { left: number; top: number; right: number; bottom: number };
  /** A point in a node's own coordinates. */
  toLocal(node: SceneNode, x: number, y: number): { x: number; y: number; z?: number };
  /** For a node that is not dragged in scene units: how far a pointer that has it takes it. */
  grab?(
    node: SceneNode,
    from: Point,
  ): ((to: Point) => Record<'dx' | 'dy' | 'dz', number>) | undefined;
}
