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
import type { Box, Point } from '../../nodes/box.js';
import { Camera } from '../../nodes/spatial.js';
import { isWrapper } from './dimensions.js';
import { Orbit } from './orbit.js';
import type { RenderNode } from './render-node.js';
import { hasOwnTransform } from './transform.js';

/** The default direction to the camera: from the front, a little to the right and above. */
const DEFAULT_DIRECTION = new Vector3(0.5, 0.42, 1).normalize();
/** The fraction of the view that the content fills. */
const CONTENT_FILL = 0.85;
const DEFAULT_PROPS = new Camera().props;
const UP = new Vector3(0, 1, 0);

const viewProjection = new Matrix4();
const frustum = new Frustum();

export const cornersOf = ({ min, max }: Box3): Vector3[] =>
  [min.x, max.x].flatMap((x) =>
    [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => new Vector3(x, y, z))),
  );

/** Whether the author has positioned a camera, directly or through an ancestor. */
function isPositioned({ node, parent }: RenderNode): boolean {
  if (!parent) return false;
  const isAttachedToNode = !!parent.parent && !isWrapper(parent.node);
  return isAttachedToNode || hasOwnTransform(node) || isPositioned(parent);
}

/** One view of a scene, through one camera. It also converts between 3D coordinates and points in the picture. */
export class Viewpoint {
  readonly orbit = new Orbit();
  /** The bounding sphere of the content when it was last framed. */
  readonly content = new Sphere(new Vector3(), 1);
  camera: PerspectiveCamera | OrthographicCamera = new PerspectiveCamera();
  /** The camera node that is in use, if there is one. */
  node: Camera | undefined;
  /** The area that the view covers, in scene units. */
  shown: Box | undefined;
  /** The height that the camera's field of view spans, in scene units. */
  height = 1;
  readonly #box = new Box3();
  /** The 3D length of one scene unit, at the distance of the camera's target. */
  #unitLength = 1;
  #isEmpty = true;

  frame(content: Box3): void {
    this.#box.copy(content);
    this.#isEmpty = content.isEmpty();
    if (this.#isEmpty || !Number.isFinite(content.min.distanceTo(content.max)))
      this.#box.setFromCenterAndSize(new Vector3(), new Vector3(1, 1, 1));
    this.#box.getBoundingSphere(this.content).radius ||= 1;
  }

  /**
   * @param field The area that the camera's field of view spans.
   * @param shown The area to cover, which is larger if the picture has margins.
   */
  update(renderNode: RenderNode | undefined, field: Box, shown = field): void {
    const view = { width: field.right - field.left, height: field.bottom - field.top };
    const node = renderNode?.node as Camera | undefined;
    const { projection, fov, size, orbit } = node?.props ?? DEFAULT_PROPS;
    if (node !== this.node || !orbit) this.orbit.reset();
    this.node = node;
    this.shown = shown;
    this.height = view.height;
    const Kind = projection === 'orthographic' ? OrthographicCamera : PerspectiveCamera;
    if (!(this.camera instanceof Kind)) this.camera = new Kind();
    const { camera } = this;
    const tanHalfFov = Math.tan(MathUtils.degToRad(fov / 2));
    const aspect = view.width / view.height;
    const target = this.#aim(renderNode, tanHalfFov, aspect);
    if (!this.orbit.atRest) {
      this.orbit.apply(camera.position, target);
      camera.lookAt(target);
    }
    const maxDistance = camera.position.distanceTo(this.content.center) + this.content.radius;
    let halfHeight = tanHalfFov * camera.position.distanceTo(target);
    if (camera instanceof PerspectiveCamera) {
      // When the camera is inside the content, objects can be much closer to it.
      const near = maxDistance / (this.content.containsPoint(camera.position) ? 5000 : 500);
      Object.assign(camera, { fov, near, far: maxDistance * 100 });
    } else {
      if (size) halfHeight = (size / 2) * this.orbit.zoom;
      const sides = {
        left: -halfHeight * aspect,
        right: halfHeight * aspect,
        top: halfHeight,
        bottom: -halfHeight,
      };
      Object.assign(camera, sides, { near: -maxDistance * 10, far: maxDistance * 10 });
    }
    this.#unitLength = (2 * halfHeight) / view.height;
    const { left, top, right, bottom } = shown;
    const [offsetX, offsetY] = [left - field.left, top - field.top];
    camera.setViewOffset(view.width, view.height, offsetX, offsetY, right - left, bottom - top);
    camera.updateMatrixWorld();
  }

  /** Pans the view so that the content moves by this many scene units. */
  pan(right: number, down: number): void {
    const by = new Vector3(-right, down, 0).multiplyScalar(this.#unitLength);
    this.orbit.shift(by.applyQuaternion(this.camera.quaternion));
  }

  /** Where a point appears, in scene units. Undefined if the point is behind the camera. */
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
  get hasNothingInView(): boolean {
    const { node, camera } = this;
    if (!node || node.props.lookAt || node.writers.length || !this.orbit.atRest || this.#isEmpty)
      return false;
    return camera.quaternion.w === 1 && !this.sees(this.#box);
  }

  /** Whether any part of a box may be in view. */
  sees(bounds: Box3): boolean {
    const { projectionMatrix, matrixWorldInverse } = this.camera;
    viewProjection.multiplyMatrices(projectionMatrix, matrixWorldInverse);
    return frustum.setFromProjectionMatrix(viewProjection).intersectsBox(bounds);
  }

  rayThrough({ x, y }: Point): Raycaster | undefined {
    if (!this.shown) return undefined;
    const { left, top, right, bottom } = this.shown;
    const raycaster = new Raycaster();
    raycaster.layers.enableAll();
    // Normalized device coordinates run from -1 to 1.
    const ndcX = (2 * (x - left)) / (right - left) - 1;
    const ndcY = 1 - (2 * (y - top)) / (bottom - top);
    raycaster.setFromCamera(new Vector2(ndcX, ndcY), this.camera);
    // An orthographic view also shows what is behind its camera.
    if (this.camera instanceof OrthographicCamera)
      raycaster.ray.origin.set(ndcX, ndcY, -1).unproject(this.camera);
    return raycaster;
  }

  /**
   * Puts the camera at its node's position, or by default where all content is in view. Returns the
   * point that the camera faces.
   */
  #aim(renderNode: RenderNode | undefined, tanHalfFov: number, aspect: number): Vector3 {
    const { camera, content } = this;
    const { lookAt } = this.node?.props ?? DEFAULT_PROPS;
    const target = content.center.clone();
    if (lookAt?.length === 3) renderNode!.object.parent!.localToWorld(target.fromArray(lookAt));
    if (renderNode && isPositioned(renderNode)) {
      renderNode.object.getWorldPosition(camera.position);
      renderNode.object.getWorldQuaternion(camera.quaternion);
      if (!lookAt) {
        const forward = camera.getWorldDirection(new Vector3());
        const distance = Math.max(content.radius / 2, forward.dot(target.sub(camera.position)));
        return forward.multiplyScalar(distance).add(camera.position);
      }
    } else {
      const distance = this.#distanceToSeeAll(target, tanHalfFov, aspect);
      camera.position.copy(target).addScaledVector(DEFAULT_DIRECTION, distance);
    }
    camera.lookAt(target);
    return target;
  }

  #distanceToSeeAll(target: Vector3, tanHalfFov: number, aspect: number): number {
    const toView = new Matrix4().lookAt(DEFAULT_DIRECTION, new Vector3(), UP).invert();
    const depth = this.camera instanceof PerspectiveCamera ? 1 : 0;
    const distances = cornersOf(this.#box).map((corner) => {
      const { x, y, z } = corner.sub(target).applyMatrix4(toView);
      return Math.max(Math.abs(x) / aspect, Math.abs(y)) / (tanHalfFov * CONTENT_FILL) + depth * z;
    });
    return Math.max(this.content.radius, ...distances);
  }
}
