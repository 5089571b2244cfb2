import { MathUtils, type Object3D } from 'three';
import type { Placement, SceneNode } from '../../core/node.js';

type Setter = (props: Placement, onto: Object3D) => void;

const move: Setter = ({ x, y, z }, { position }) => void position.set(x, y, z);

const turn: Setter = ({ orientation, rotationX, rotationY, rotation }, onto) => {
  const radians = MathUtils.degToRad;
  if (orientation?.length === 4) onto.quaternion.fromArray(orientation).normalize();
  else onto.rotation.set(radians(rotationX), radians(rotationY), radians(rotation));
};

const stretch: Setter = (props, { scale }) =>
  void scale.set(props.scaleX, props.scaleY, props.scaleZ).multiplyScalar(props.scale);

/** For each property that positions a node in 3D, the function that updates its object. */
export const SETTERS: ReadonlyMap<string, Setter> = new Map([
  ...['x', 'y', 'z'].map((name) => [name, move] as const),
  ...['rotation', 'rotationX', 'rotationY', 'orientation'].map((name) => [name, turn] as const),
  ...['scale', 'scaleX', 'scaleY', 'scaleZ'].map((name) => [name, stretch] as const),
]);

export function place(props: Placement, onto: Object3D): void {
  move(props, onto);
  turn(props, onto);
  stretch(props, onto);
}

/** Whether a property differs from its default, or has a writer. */
export const isGiven = (node: SceneNode, name: string): boolean =>
  node.props[name as keyof Placement] !== node.schema[name]?.default ||
  node.writers.some((writer) => writer.name === name);

export const hasOwnPlace = (node: SceneNode): boolean =>
  [...SETTERS.keys()].some((name) => isGiven(node, name));
