import { Box3, type Object3D } from 'three';
import { isInside } from './raycast.js';
import { clearSkinBounds } from './skin.js';
import type { RenderNode } from './render-node.js';

/**
 * True for an inactive screen, and for a node that its author has hidden. A node that a chain hides
 * is still framed, because it may reappear at any time.
 */
export const isExcludedFromFraming = ({ node, isPart }: RenderNode): boolean =>
  !isPart &&
  node.props.hidden &&
  (node.kind === 'view' || !node.writers.some(({ name }) => name === 'hidden'));

/**
 * The bounding box of a three.js scene in all its known poses, leaving out the `excluded` nodes.
 */
export function boundsOfContent(
  world: Object3D,
  renderNodes: readonly RenderNode[],
  excluded: Iterable<RenderNode>,
): Box3 {
  const parents = new Map([...excluded].map(({ object }) => [object, object.parent]));
  for (const object of parents.keys()) object.removeFromParent();
  const bounds = new Box3();
  const include = (object: Object3D) => {
    object.updateMatrixWorld(true);
    clearSkinBounds(object);
    bounds.expandByObject(object);
  };
  include(world);
  for (const { object, representation } of renderNodes)
    if (isInside(object, world)) representation?.forEachPose?.(() => include(object));
  for (const [object, parent] of parents) parent?.add(object);
  return bounds;
}
