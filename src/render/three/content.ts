import { Box3, type Object3D } from 'three';
import { forgetSkinBounds } from './skin.js';
import type { Solid } from './solids.js';

/** A screen that is not the present one, or what its author has hidden. What a chain hides may be back at any time. */
export const isPutAway = ({ node, free }: Solid): boolean =>
  free &&
  node.props.hidden &&
  (node.kind === 'view' || !node.drives.some(({ name }) => name === 'hidden'));

/** The box around a world, without some of its nodes. */
export function boundsWithout(world: Object3D, solids: Iterable<Solid>): Box3 {
  const left = [...solids].map(({ object }) => [object.parent, object.removeFromParent()] as const);
  world.updateMatrixWorld();
  forgetSkinBounds(world);
  const bounds = new Box3().setFromObject(world);
  for (const [parent, object] of left) parent?.add(object);
  return bounds;
}
