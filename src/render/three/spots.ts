import { Box3, Vector3 } from 'three';
import type { Solid } from './solid.js';
import type { Solids } from './solids.js';
import type { Viewpoint } from './viewpoint.js';

/** The position for a node behind the camera. Its badge then stays in a corner. */
const NOWHERE = { x: -1e6, y: -1e6 };

const point = new Vector3();
const bounds = new Box3();

/** Positions the badges of 3D nodes where the nodes appear in the picture. */
export class Spots {
  readonly marked = new Set<Solid>();

  /** Checks again whether a node has a badge. */
  follow(solid: Solid): void {
    if (solid.parent && solid.node.mark) this.marked.add(solid);
    else this.marked.delete(solid);
  }

  followAll({ all }: Solids): void {
    this.marked.clear();
    for (const solid of all.values()) this.follow(solid);
  }

  /**
   * The badge goes on the object's origin, which for a joint is its axis. If the origin is far
   * outside the object, it goes on the centre.
   */
  update(viewpoint: Viewpoint): void {
    for (const { node, drawn, representation } of this.marked) {
      const doubted = representation?.doubted ?? drawn;
      bounds.setFromObject(doubted).expandByScalar(0.1 * bounds.getSize(point).length());
      doubted.getWorldPosition(point);
      if (!bounds.isEmpty() && !bounds.containsPoint(point)) bounds.getCenter(point);
      node.spot = viewpoint.project(point) ?? NOWHERE;
    }
  }
}
