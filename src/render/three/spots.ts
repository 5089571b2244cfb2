import { Box3, Vector3 } from 'three';
import type { Solid } from './solid.js';
import type { Solids } from './solids.js';
import type { Viewpoint } from './viewpoint.js';

/** For what is behind the camera. Its badge then stays in a corner. */
const NOWHERE = { x: -1e6, y: -1e6 };

const point = new Vector3();
const bounds = new Box3();

/** Keeps the badges of 3D nodes where those appear in the picture. */
export class Spots {
  readonly marked = new Set<Solid>();

  /** Looks at a solid's mark again. */
  follow(solid: Solid): void {
    this.marked[solid.parent && solid.node.mark ? 'add' : 'delete'](solid);
  }

  followAll({ all }: Solids): void {
    this.marked.clear();
    for (const solid of all.values()) this.follow(solid);
  }

  /** A joint is marked on its axis. A part whose origin lies far from it is marked at its middle. */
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
