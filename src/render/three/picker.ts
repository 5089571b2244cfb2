import { Box3, type Intersection, type Object3D, Plane, Vector3 } from 'three';
import { lineageOf } from '../../core/lineage.js';
import type { SceneNode } from '../../core/node.js';
import type { Picker } from '../../core/picker.js';
import { isEnabled } from '../../input/areas.js';
import { publicationsOf } from '../../input/interaction/published.js';
import { type Box, box, EMPTY, type Point, union } from '../../nodes/box.js';
import { owners } from './owners.js';
import { hitsAt, isOpaque } from './sight.js';
import { boneAt, forgetSkinBounds } from './skin.js';
import type { Solid } from './solid.js';
import type { Space } from './space.js';
import { cornersOf } from './viewpoint.js';

const AXES = ['x', 'y', 'z'] as const;

/**
 * The nodes at a ray's hit, from the innermost outwards. A model's parts are nested as in its file.
 */
function nodesAt(hit: Intersection): SceneNode[] {
  const nodes: SceneNode[] = [];
  const collect = (start: Object3D | null | undefined) => {
    for (let object = start; object; object = object.parent) {
      const node = owners.get(object);
      if (node) nodes.push(node);
    }
  };
  collect(boneAt(hit));
  collect(hit.object);
  return nodes;
}

/** Picks 2D nodes as a 2D scene does. Behind them, it picks 3D nodes with a ray from the camera. */
export class SpacePicker implements Picker {
  constructor(
    readonly space: Space,
    readonly flat: Picker,
  ) {}

  pick(x: number, y: number, wanted: (node: SceneNode) => boolean): SceneNode[] {
    const { space } = this;
    space.sync();
    const picked = new Set(this.flat.pick(x, y, wanted).filter(({ spot }) => !spot));
    const hits = space.pictured ? hitsAt(space.world, space.viewpoint, { x, y }) : [];
    for (const hit of hits) {
      const nodes = nodesAt(hit).filter(({ parent }) => parent);
      const node = nodes.find(wanted) ?? nodes.find((it) => lineageOf(it).some(wanted));
      if (node) picked.add(node);
      // An object behind an opaque one cannot be seen, so it must not be pressed.
      if ((!node || !isEnabled(node)) && isOpaque(hit)) break;
    }
    return [...picked];
  }

  boundsOf(node: SceneNode): Box {
    const solid = this.#solidOf(node);
    if (!solid) return this.flat.boundsOf(node);
    const { drawn } = solid;
    forgetSkinBounds(drawn);
    const bounds = new Box3().setFromObject(drawn);
    const corners = bounds.isEmpty() ? [drawn.getWorldPosition(new Vector3())] : cornersOf(bounds);
    const anchored = [...this.space.solids.anchored.keys()].filter((it) =>
      lineageOf(it).includes(node),
    );
    return corners
      .flatMap((corner) => this.space.viewpoint.project(corner) ?? [])
      .map(({ x, y }) => box(x, y, x, y))
      .concat(anchored.map((it) => this.flat.boundsOf(it)))
      .reduce(union, EMPTY);
  }

  toLocal(node: SceneNode, x: number, y: number): Point & { z?: number } {
    const solid = this.#solidOf(node);
    if (!solid) return this.flat.toLocal(node, x, y);
    return solid.object.worldToLocal(this.#pointOn(solid, { x, y }));
  }

  /**
   * The node moves in its parent's coordinates, along the axes that it publishes to interactors,
   * and stays under the pointer.
   */
  grab(node: SceneNode, from: Point) {
    const solid = this.#solidOf(node);
    if (!solid) return undefined;
    const { viewpoint } = this.space;
    const parent = solid.isPart ? solid.object : solid.object.parent!;
    const toParent = parent.matrixWorld.clone().invert();
    const start = this.#pointOn(solid, from).applyMatrix4(toParent);
    const rayThrough = (point: Point) => viewpoint.rayThrough(point)?.ray.applyMatrix4(toParent);
    const published = AXES.filter((axis) =>
      publicationsOf(node).properties.some(({ name }) => name === axis),
    );
    const free = new Vector3(
      ...AXES.map((axis) => +(!published.length || published.includes(axis))),
    );
    const held = new Vector3(1, 1, 1).sub(free);
    const sight = rayThrough(from)?.direction ?? held;
    // Of the planes that contain the free axes, use the one that faces the camera most.
    const normal = held.lengthSq() ? held.multiply(sight).normalize() : sight;
    const plane = new Plane().setFromNormalAndCoplanarPoint(normal, start);
    const reached = start.clone();
    return (to: Point) => {
      if (normal.lengthSq()) rayThrough(to)?.intersectPlane(plane, reached);
      const { x: dx, y: dy, z: dz } = reached.clone().sub(start).multiply(free);
      return { dx, dy, dz };
    };
  }

  #solidOf(node: SceneNode): Solid | undefined {
    this.space.sync();
    return node.parent && this.space.solids.all.get(node);
  }

  /**
   * The point where the pointer's ray hits a node. If it misses, the point of the ray that is
   * nearest to the node's origin.
   */
  #pointOn(solid: Solid, point: Point): Vector3 {
    const origin = solid.object.getWorldPosition(new Vector3());
    const [hit] = hitsAt(solid.drawn, this.space.viewpoint, point);
    return (
      hit?.point ??
      this.space.viewpoint.rayThrough(point)?.ray.closestPointToPoint(origin, new Vector3()) ??
      origin
    );
  }
}
