import type { SceneNode } from './node.js';

/** A node followed by its ancestors, from its parent up to the root. */
export function lineageOf(node: SceneNode | undefined): SceneNode[] {
  const nodes = [];
  for (; node; node = node.parent) nodes.push(node);
  return nodes;
}
