import type { Object3D, Quaternion, Vector3 } from 'three';
import type { SceneNode } from '../entries/core.js';
import type { ThreeRepresentation } from '../entries/three.js';

/** The properties that move a node. */
export const TRANSFORM_PROPERTIES = /^([xyz]|rotation[XY]?|orientation|scale[XYZ]?)$/;

const DEGREES = 180 / Math.PI;

export type Position = Record<'x' | 'y' | 'z', number>;
export type Rotation = Record<'x' | 'y' | 'z' | 'w', number>;

export interface Pose {
  readonly position: Vector3;
  readonly rotation: Quaternion;
  readonly scale: Vector3;
}

/**
 * The node's three.js object. Undefined until the scene has loaded three.js and has placed the
 * node.
 */
export function objectOf(node: SceneNode): Object3D | undefined {
  const object = node.representation<ThreeRepresentation>('three')?.object;
  return object?.parent ? object : undefined;
}

/**
 * The pose in the scene's coordinates. The function clones the object's own vectors, so that this
 * file need not import three.js.
 */
export function poseOf(object: Object3D): Pose {
  const position = object.position.clone();
  const rotation = object.quaternion.clone();
  const scale = object.scale.clone();
  object.updateWorldMatrix(true, false);
  object.matrixWorld.decompose(position, rotation, scale);
  return { position, rotation, scale };
}

/**
 * Sets a node's own properties so that it has this position and rotation in the scene's
 * coordinates.
 */
export function moveTo(
  node: SceneNode,
  object: Object3D,
  position: Position,
  rotation: Rotation,
): void {
  const parentPose = poseOf(object.parent!);
  const local = object.parent!.worldToLocal(parentPose.position.copy(position));
  const localRotation = parentPose.rotation
    .invert()
    .multiply(object.quaternion.clone().copy(rotation));
  for (const axis of ['x', 'y', 'z'] as const) node.set(axis, local[axis]);
  if (node.props.orientation) return node.set('orientation', localRotation.toArray());
  // The rotation is written as angles, so that a behavior can still set them later.
  const { x, y, z } = object.rotation.clone().setFromQuaternion(localRotation, 'XYZ');
  for (const [name, angle] of Object.entries({ rotationX: x, rotationY: y, rotation: z }))
    node.set(name, angle * DEGREES);
}

export const isNear = (a: Pose, b: Pose, tolerance = 1e-6): boolean =>
  a.position.distanceTo(b.position) + a.scale.distanceTo(b.scale) < tolerance &&
  a.rotation.angleTo(b.rotation) < Math.max(1e-4, 10 * tolerance);
