import { Box3, type Intersection, type Object3D, Plane, Vector3 } from 'three';
import { lineageOf } from '../../core/ancestors.js';
import type { SceneNode } from '../../core/node.js';
import type { Picker } from '../../core/scene.js';
import { isEnabled } from '../../input/areas.js';
import { publicationsOf } from '../../input/interaction/published.js';
import { type Box, box, EMPTY, intersection, isEmpty, type Point, union } from '../../nodes/box.js';
import { nodesByObject, type RenderNode } from './render-node.js';
import { hitsAt, isOpaque } from './raycast.js';
import { boneAt, clearSkinBounds } from './skin.js';
import type { Space } from './space.js';
import { cornersOf, type Viewpoint } from './viewpoint.js';

const AXES = ['x', 'y', 'z'] as const;

/**
 * The nodes at a ray's hit, from the innermost outwards. A model's parts are nested as in its file.
 */
function nodesAt(hit: Intersection): SceneNode[] {
  const nodes: SceneNode[] = [];
  const collect = (start: Object3D | null | undefined) => {
    for (let object = start; object; object = object.parent) {
      const node = nodesByObject.get(object);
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
    readonly picker2D: Picker,
  ) {}

  pick(x: number, y: number, accepts: (node: SceneNode) => boolean): SceneNode[] {
    const { space } = this;
    space.sync();
    const picked = new Set(
      this.picker2D.pick(x, y, accepts).filter(({ badgePlaces }) => !badgePlaces),
    );
    const viewpoint = space.isRendered && space.viewpoints.at({ x, y });
    const hits = viewpoint ? hitsAt(space.world, viewpoint, { x, y }) : [];
    for (const hit of hits) {
      const nodes = nodesAt(hit).filter(({ parent }) => parent);
      const node = nodes.find(accepts) ?? nodes.find((each) => lineageOf(each).some(accepts));
      if (node) picked.add(node);
      // An object behind an opaque object cannot be seen, so it must not be pressed.
      if ((!node || !isEnabled(node)) && isOpaque(hit)) break;
    }
    return [...picked];
  }

  boundsOf(node: SceneNode, within?: SceneNode): Box {
    const renderNode = this.#renderNodeOf(node);
    if (!renderNode) return this.picker2D.boundsOf(node, within);
    const { drawn } = renderNode;
    clearSkinBounds(drawn);
    const bounds = new Box3().setFromObject(drawn);
    const corners = bounds.isEmpty() ? [drawn.getWorldPosition(new Vector3())] : cornersOf(bounds);
    const anchored = [...this.space.tree.anchored.keys()].filter((each) =>
      lineageOf(each).includes(node),
    );
    const { all, main } = this.space.viewpoints;
    const viewpoint = all.find((each) => each.sees(bounds)) ?? all[0]!;
    const projected = corners
      .map((corner) => viewpoint.project(corner))
      .filter((point) => point !== undefined)
      .map(({ x, y }) => box(x, y, x, y))
      .reduce(union, EMPTY);
    const inView = viewpoint === main ? projected : intersection(projected, viewpoint.shown!);
    return anchored
      .map((each) => this.picker2D.boundsOf(each))
      .reduce(union, isEmpty(inView) && viewpoint !== main ? EMPTY : inView);
  }

  toLocal(node: SceneNode, x: number, y: number): Point & { z?: number } {
    const renderNode = this.#renderNodeOf(node);
    if (!renderNode) return this.picker2D.toLocal(node, x, y);
    return renderNode.object.worldToLocal(this.#pointOn(renderNode, { x, y }));
  }

  /**
   * Starts a drag. The node moves in its parent's coordinates, along the axes that it publishes to
   * interactors, and stays under the pointer.
   */
  grab(node: SceneNode, from: Point) {
    const renderNode = this.#renderNodeOf(node);
    if (!renderNode) return undefined;
    const viewpoint = this.#viewpointAt(from);
    const parent = renderNode.isPart ? renderNode.object : renderNode.object.parent!;
    const toParent = parent.matrixWorld.clone().invert();
    const start = this.#pointOn(renderNode, from).applyMatrix4(toParent);
    const rayThrough = (point: Point) => viewpoint.rayThrough(point)?.ray.applyMatrix4(toParent);
    const published = AXES.filter((axis) =>
      publicationsOf(node).properties.some(({ name }) => name === axis),
    );
    const freeAxes = new Vector3(
      ...AXES.map((axis) => (!published.length || published.includes(axis) ? 1 : 0)),
    );
    const lockedAxes = new Vector3(1, 1, 1).sub(freeAxes);
    const viewDirection = rayThrough(from)?.direction ?? lockedAxes;
    // Of the planes that contain the free axes, use the one that faces the camera most.
    const normal = lockedAxes.lengthSq()
      ? lockedAxes.multiply(viewDirection).normalize()
      : viewDirection;
    const plane = new Plane().setFromNormalAndCoplanarPoint(normal, start);
    const reached = start.clone();
    return (to: Point) => {
      if (normal.lengthSq()) rayThrough(to)?.intersectPlane(plane, reached);
      const { x: dx, y: dy, z: dz } = reached.clone().sub(start).multiply(freeAxes);
      return { dx, dy, dz };
    };
  }

  #viewpointAt(point: Point): Viewpoint {
    const { viewpoints } = this.space;
    return viewpoints.at(point) ?? viewpoints.all[0]!;
  }

  #renderNodeOf(node: SceneNode): RenderNode | undefined {
    this.space.sync();
    return node.parent && this.space.tree.renderNodes.get(node);
  }

  /**
   * The point where the pointer's ray hits a node. If the ray misses, the point of the ray that is
   * nearest to the node's origin.
   */
  #pointOn(renderNode: RenderNode, point: Point): Vector3 {
    const origin = renderNode.object.getWorldPosition(new Vector3());
    const viewpoint = this.#viewpointAt(point);
    const [hit] = hitsAt(renderNode.drawn, viewpoint, point);
    return (
      hit?.point ??
      viewpoint.rayThrough(point)?.ray.closestPointToPoint(origin, new Vector3()) ??
      origin
    );
  }
}
