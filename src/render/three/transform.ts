import { MathUtils, type Object3D } from 'three';
import type { Placement, SceneNode } from '../../core/node.js';

type Setter = (props: Placement, object: Object3D) => void;

const setPosition: Setter = ({ x, y, z }, { position }) => void position.set(x, y, z);

const setRotation: Setter = ({ orientation, rotationX, rotationY, rotation }, object) => {
  const radians = MathUtils.degToRad;
  if (orientation?.length === 4) object.quaternion.fromArray(orientation).normalize();
  else object.rotation.set(radians(rotationX), radians(rotationY), radians(rotation));
};

const setScale: Setter = (props, { scale }) =>
  void scale.set(props.scaleX, props.scaleY, props.scaleZ).multiplyScalar(props.scale);

/** For each property that positions a node in 3D, the function that updates its object. */
export const TRANSFORM_SETTERS: ReadonlyMap<string, Setter> = new Map([
  ...['x', 'y', 'z'].map((name) => [name, setPosition] as const),
  ...['rotation', 'rotationX', 'rotationY', 'orientation'].map(
    (name) => [name, setRotation] as const,
  ),
  ...['scale', 'scaleX', 'scaleY', 'scaleZ'].map((name) => [name, setScale] as const),
]);

export function applyTransform(props: Placement, object: Object3D): void {
  setPosition(props, object);
  setRotation(props, object);
  setScale(props, object);
}

/** Whether a property differs from its default, or has a writer. */
export const isPropertySet = (node: SceneNode, name: string): boolean =>
  node.props[name as keyof Placement] !== node.schema[name]?.default ||
  node.writers.some((writer) => writer.name === name);

export const hasOwnTransform = (node: SceneNode): boolean =>
  [...TRANSFORM_SETTERS.keys()].some((name) => isPropertySet(node, name));
