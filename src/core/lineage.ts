import type { SceneNode } from './node.js';

/** A node, then each that holds it. */
export function lineageOf(node: SceneNode | undefined): SceneNode[] {
  const nodes = [];
  for (; node; node = node.parent) nodes.push(node);
  return nodes;
}
