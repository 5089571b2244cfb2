import {
  DoubleSide,
  FrontSide,
  type Material,
  MeshBasicMaterial,
  MeshStandardMaterial,
  type Texture,
} from 'three';
import type { Mesh } from '../../nodes/spatial.js';
import type { Paint } from './node-look.js';
import { withSkyReflection } from './sky.js';

interface Appearance {
  readonly material: NonNullable<Mesh['props']['material']>;
  readonly paint: Paint;
  readonly opacity: number;
  readonly map: Texture | undefined;
  readonly twoSided: boolean;
}

const FINISHES = {
  matte: { roughness: 0.85 },
  glossy: { roughness: 0.25 },
  metal: { roughness: 0.35, metalness: 0.85 },
};

/**
 * Returns a cache key, which is equal for equal materials, and a function that creates the
 * material.
 */
export function materialFor(appearance: Appearance): [key: string, make: () => Material] {
  const { material, paint, opacity, map = null, twoSided } = appearance;
  const make = () => {
    const options = {
      color: paint.color,
      map,
      opacity,
      transparent: opacity < 1 || !!map,
      depthWrite: opacity === 1,
      alphaTest: map ? 0.01 : 0,
      side: twoSided ? DoubleSide : FrontSide,
      forceSinglePass: true,
    };
    return material === 'flat' || material === 'wireframe'
      ? new MeshBasicMaterial({ ...options, wireframe: material === 'wireframe' })
      : withSkyReflection(new MeshStandardMaterial({ ...options, ...FINISHES[material] }));
  };
  return [[material, paint.key, opacity, map?.uuid, twoSided].join(' '), make];
}
