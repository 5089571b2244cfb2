import {
  BoxGeometry,
  type BufferGeometry,
  CapsuleGeometry,
  ConeGeometry,
  CylinderGeometry,
  PlaneGeometry,
  SphereGeometry,
  TorusGeometry,
} from 'three';
import type { Mesh } from '../../nodes/spatial.js';

type Props = Mesh['props'];

const AROUND = 48;

/** For each shape, its geometry class and the arguments of the constructor. */
const RECIPES: Record<
  Props['shape'],
  (props: Props) => [new (...sizes: never[]) => BufferGeometry, ...number[]]
> = {
  box: ({ width, height, depth = 1 }) => [BoxGeometry, width, height, depth],
  sphere: ({ radius }) => [SphereGeometry, radius, AROUND, AROUND / 2],
  cylinder: ({ radius, height }) => [CylinderGeometry, radius, radius, height, AROUND],
  cone: ({ radius, height }) => [ConeGeometry, radius, height, AROUND],
  capsule: ({ radius, height }) => [
    CapsuleGeometry,
    radius,
    Math.max(0, height - 2 * radius),
    10,
    AROUND,
  ],
  plane: ({ width, height }) => [PlaneGeometry, width, height],
  torus: ({ radius, depth = radius / 2 }) => [TorusGeometry, radius, depth / 2, 16, AROUND],
};

/**
 * Returns a cache key, which is equal for equal geometries, and a function that creates the
 * geometry.
 */
export function geometryFor(props: Props): [key: string, make: () => BufferGeometry] {
  const [Kind, ...sizes] = RECIPES[props.shape](props);
  return [`${props.shape} ${sizes.join()}`, () => new Kind(...(sizes as never[]))];
}
