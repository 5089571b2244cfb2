import { Box3, Vector3 } from 'three';
import type { RenderNode } from './render-node.js';
import type { RenderTree } from './render-tree.js';
import type { Viewpoint } from './viewpoint.js';

/** The position for a node behind the camera. Its badge then stays in a corner. */
const BEHIND_CAMERA = { x: -1e6, y: -1e6 };

const point = new Vector3();
const bounds = new Box3();

/** Positions the badges of 3D nodes where the nodes appear in the picture. */
export class BadgePositions {
  readonly marked = new Set<RenderNode>();

  /** Checks again whether a node has a badge. */
  refresh(renderNode: RenderNode): void {
    if (renderNode.parent && renderNode.node.mark) this.marked.add(renderNode);
    else this.marked.delete(renderNode);
  }

  refreshAll({ renderNodes }: RenderTree): void {
    this.marked.clear();
    for (const renderNode of renderNodes.values()) this.refresh(renderNode);
  }

  /**
   * The badge goes on the object's origin, which for a joint is its axis. If the origin is far
   * outside the object, the badge goes on the object's centre.
   */
  update(viewpoint: Viewpoint): void {
    for (const { node, drawn, representation } of this.marked) {
      const target = representation?.badgeTarget ?? drawn;
      bounds.setFromObject(target).expandByScalar(0.1 * bounds.getSize(point).length());
      target.getWorldPosition(point);
      if (!bounds.isEmpty() && !bounds.containsPoint(point)) bounds.getCenter(point);
      node.badgePosition = viewpoint.project(point) ?? BEHIND_CAMERA;
    }
  }
}
