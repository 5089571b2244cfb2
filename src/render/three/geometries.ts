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

/** The number of segments around a round shape. */
const SEGMENTS = 48;

/** For each shape, its geometry class and the arguments of the constructor. */
const CONSTRUCTORS: Record<
  Props['shape'],
  (props: Props) => [new (...sizes: never[]) => BufferGeometry, ...number[]]
> = {
  box: ({ width, height, depth = 1 }) => [BoxGeometry, width, height, depth],
  sphere: ({ radius }) => [SphereGeometry, radius, SEGMENTS, SEGMENTS / 2],
  cylinder: ({ radius, height }) => [CylinderGeometry, radius, radius, height, SEGMENTS],
  cone: ({ radius, height }) => [ConeGeometry, radius, height, SEGMENTS],
  capsule: ({ radius, height }) => [
    CapsuleGeometry,
    radius,
    Math.max(0, height - 2 * radius),
    10,
    SEGMENTS,
  ],
  plane: ({ width, height }) => [PlaneGeometry, width, height],
  torus: ({ radius, depth = radius / 2 }) => [TorusGeometry, radius, depth / 2, 16, SEGMENTS],
};

/**
 * Returns a cache key, which is equal for equal geometries, and a function that creates the
 * geometry.
 */
export function geometryFor(props: Props): [key: string, make: () => BufferGeometry] {
  const [Kind, ...sizes] = CONSTRUCTORS[props.shape](props);
  return [`${props.shape} ${sizes.join()}`, () => new Kind(...(sizes as never[]))];
}
