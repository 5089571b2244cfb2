import type { SceneNode } from './node.js';

/** Finds nodes under a pointer. Each renderer has its own. Points are in scene units. */
export interface Picker {
  /** The shown nodes whose own shape covers a point, nearest first, in subtrees that pass a test. */
  pick(x: number, y: number, wanted: (node: SceneNode) => boolean): SceneNode[];
  /** The box around a node and all that it holds. */
  boundsOf(node: SceneNode): { left: number; top: number; right: number; bottom: number };
  /** A point in a node's own coordinates. */
  toLocal(node: SceneNode, x: number, y: number): { x: number; y: number };
}
