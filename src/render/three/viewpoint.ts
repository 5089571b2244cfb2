import {
  Box3,
  Frustum,
  MathUtils,
  Matrix4,
  OrthographicCamera,
  PerspectiveCamera,
  Raycaster,
  Sphere,
  Vector2,
  Vector3,
} from 'three';
import type { Extent } from '../../core/scene.js';
import type { Box, Point } from '../../nodes/box.js';
import { Camera } from '../../nodes/spatial.js';
import { isWrapper } from './dimensions.js';
import { Orbit } from './orbit.js';
import type { RenderNode } from './render-node.js';
import { hasOwnPlace } from './transform.js';

/** The default direction to the camera: from the front, a little to the right and above. */
const DEFAULT_DIRECTION = new Vector3(0.5, 0.42, 1).normalize();
/** How much of the view the content fills. */
const FILL = 0.85;
const DEFAULTS = new Camera().props;
const UP = new Vector3(0, 1, 0);

export const cornersOf = ({ min, max }: Box3): Vector3[] =>
  [min.x, max.x].flatMap((x) =>
    [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => new Vector3(x, y, z))),
  );

/** Whether the author has positioned a camera, directly or through an ancestor. */
function isPlaced({ node, parent }: RenderNode): boolean {
  if (!parent) return false;
  const rides = !!parent.parent && !isWrapper(parent.node);
  return rides || hasOwnPlace(node) || isPlaced(parent);
}

/** The camera of a scene. It also converts between 3D coordinates and points in the picture. */
export class Viewpoint {
  readonly orbit = new Orbit();
  /** The bounding sphere of the content when it was last framed. */
  readonly content = new Sphere(new Vector3(), 1);
  camera: PerspectiveCamera | OrthographicCamera = new PerspectiveCamera();
  /** The camera node that is in use, if there is one. */
  node: Camera | undefined;
  /** The area that the picture covers, in scene units. */
  shown: Box | undefined;
  readonly #box = new Box3();
  /** The 3D length of one scene unit, at the distance of the camera's target. */
  #unit = 1;
  #empty = true;

  frame(content: Box3): void {
    this.#box.copy(content);
    this.#empty = content.isEmpty();
    if (this.#empty || !Number.isFinite(content.min.distanceTo(content.max)))
      this.#box.setFromCenterAndSize(new Vector3(), new Vector3(1, 1, 1));
    this.#box.getBoundingSphere(this.content).radius ||= 1;
  }

  update(renderNode: RenderNode | undefined, view: Extent, shown: Box): void {
    const node = renderNode?.node as Camera | undefined;
    const { projection, fov, size, orbit } = node?.props ?? DEFAULTS;
    if (node !== this.node || !orbit) this.orbit.reset();
    this.node = node;
    this.shown = shown;
    const Kind = projection === 'orthographic' ? OrthographicCamera : PerspectiveCamera;
    if (!(this.camera instanceof Kind)) this.camera = new Kind();
    const { camera } = this;
    const slope = Math.tan(MathUtils.degToRad(fov / 2));
    const aspect = view.width / view.height;
    const target = this.#aim(renderNode, slope, aspect);
    if (!this.orbit.atRest) {
      this.orbit.apply(camera.position, target);
      camera.lookAt(target);
    }
    const reach = camera.position.distanceTo(this.content.center) + this.content.radius;
    let half = slope * camera.position.distanceTo(target);
    if (camera instanceof PerspectiveCamera) {
      // When the camera is inside the content, objects can be much closer to it.
      const near = reach / (this.content.containsPoint(camera.position) ? 5000 : 500);
      Object.assign(camera, { fov, near, far: reach * 100 });
    } else {
      if (size) half = (size / 2) * this.orbit.zoom;
      const sides = { left: -half * aspect, right: half * aspect, top: half, bottom: -half };
      Object.assign(camera, sides, { near: -reach * 10, far: reach * 10 });
    }
    this.#unit = (2 * half) / view.height;
    const { left, top, right, bottom } = shown;
    camera.setViewOffset(view.width, view.height, left, top, right - left, bottom - top);
    camera.updateMatrixWorld();
  }

  /** Pans the view so that the content moves by this many scene units. */
  pan(right: number, down: number): void {
    const by = new Vector3(-right, down, 0).multiplyScalar(this.#unit);
    this.orbit.shift(by.applyQuaternion(this.camera.quaternion));
  }

  /** Where a point appears, in scene units. Undefined if it is behind the camera. */
  project(point: Vector3): Point | undefined {
    if (!this.shown) return undefined;
    const { left, top, right, bottom } = this.shown;
    const { x, y, z } = point.clone().project(this.camera);
    return Math.abs(z) <= 1
      ? { x: left + ((1 + x) / 2) * (right - left), y: top + ((1 - y) / 2) * (bottom - top) }
      : undefined;
  }

  /** How far a point is in front of the camera. */
  depthOf(point: Vector3): number {
    return -point.clone().applyMatrix4(this.camera.matrixWorldInverse).z;
  }

  /** Whether the camera has a position but no rotation, and so has none of the content in view. */
  get looksPast(): boolean {
    const { node, camera } = this;
    if (!node || node.props.lookAt || node.writers.length || !this.orbit.atRest || this.#empty)
      return false;
    const sight = new Matrix4().multiplyMatrices(
      camera.projectionMatrix,
      camera.matrixWorldInverse,
    );
    return (
      camera.quaternion.w === 1 &&
      !new Frustum().setFromProjectionMatrix(sight).intersectsBox(this.#box)
    );
  }

  rayThrough({ x, y }: Point): Raycaster | undefined {
    if (!this.shown) return undefined;
    const { left, top, right, bottom } = this.shown;
    const caster = new Raycaster();
    caster.layers.enableAll();
    const across = (2 * (x - left)) / (right - left) - 1;
    const up = 1 - (2 * (y - top)) / (bottom - top);
    caster.setFromCamera(new Vector2(across, up), this.camera);
    // An orthographic view also shows what is behind its camera.
    if (this.camera instanceof OrthographicCamera)
      caster.ray.origin.set(across, up, -1).unproject(this.camera);
    return caster;
  }

  /**
   * Puts the camera at its node's position, or by default where all content is in view. Returns the
   * point that it faces.
   */
  #aim(renderNode: RenderNode | undefined, slope: number, aspect: number): Vector3 {
    const { camera, content } = this;
    const { lookAt } = this.node?.props ?? DEFAULTS;
    const target = content.center.clone();
    if (lookAt?.length === 3) renderNode!.object.parent!.localToWorld(target.fromArray(lookAt));
    if (renderNode && isPlaced(renderNode)) {
      renderNode.object.getWorldPosition(camera.position);
      renderNode.object.getWorldQuaternion(camera.quaternion);
      if (!lookAt) {
        const ahead = camera.getWorldDirection(new Vector3());
        const distance = Math.max(content.radius / 2, ahead.dot(target.sub(camera.position)));
        return ahead.multiplyScalar(distance).add(camera.position);
      }
    } else {
      const distance = this.#distanceToSeeAll(target, slope, aspect);
      camera.position.copy(target).addScaledVector(DEFAULT_DIRECTION, distance);
    }
    camera.lookAt(target);
    return target;
  }

  #distanceToSeeAll(target: Vector3, slope: number, aspect: number): number {
    const toView = new Matrix4().lookAt(DEFAULT_DIRECTION, new Vector3(), UP).invert();
    const depth = this.camera instanceof PerspectiveCamera ? 1 : 0;
    const distances = cornersOf(this.#box).map((corner) => {
      const { x, y, z } = corner.sub(target).applyMatrix4(toView);
      return Math.max(Math.abs(x) / aspect, Math.abs(y)) / (slope * FILL) + depth * z;
    });
    return Math.max(this.content.radius, ...distances);
  }
}
