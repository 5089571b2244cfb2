import { Box3, Vector3 } from 'three';
import type { SceneNode } from '../../core/node.js';
import { translation } from '../../nodes/matrix.js';
import type { Solid, Solids } from './solids.js';
import type { Viewpoint } from './viewpoint.js';

/** For what is anchored behind the camera. */
const NOWHERE = { x: -1e6, y: -1e6 };

const point = new Vector3();
const bounds = new Box3();

/** Keeps anchored nodes, and the badges of 3D ones, where those appear in the picture. */
export class Pins {
  readonly #marked = new Set<Solid>();

  constructor(
    readonly solids: Solids,
    readonly viewpoint: Viewpoint,
  ) {}

  /** Looks at a solid's mark again. */
  follow(solid: Solid): void {
    this.#marked[solid.parent && solid.node.mark ? 'add' : 'delete'](solid);
  }

  followAll(): void {
    this.#marked.clear();
    for (const solid of this.solids.all.values()) this.follow(solid);
  }

  /** @param grid Device pixels per scene unit. On whole ones, text stays sharp and cached. */
  update(grid: number): void {
    for (const solid of this.#marked) solid.node.spot = this.#spotOf(solid);
    for (const [node, { object }] of this.solids.anchored) {
      const { x, y } = this.viewpoint.project(object.getWorldPosition(point)) ?? NOWHERE;
      move(node, Math.round(x * grid) / grid, Math.round(y * grid) / grid);
    }
  }

  /** A joint is marked on its axis. A part whose origin lies far from it is marked at its middle. */
  #spotOf({ object, drawn }: Solid) {
    bounds.setFromObject(drawn).expandByScalar(0.1 * bounds.getSize(point).length());
    object.getWorldPosition(point);
    if (!bounds.isEmpty() && !bounds.containsPoint(point)) bounds.getCenter(point);
    return this.viewpoint.project(point) ?? NOWHERE;
  }
}

function move(node: SceneNode, x: number, y: number): void {
  if (node.rest?.e === x && node.rest.f === y) return;
  node.rest = translation(x, y);
  node.propertyChanged('x');
}
