import {
  DoubleSide,
  FrontSide,
  type Material,
  MeshBasicMaterial,
  MeshStandardMaterial,
  type Texture,
} from 'three';
import type { Finish } from '../../nodes/material.js';
import type { Paint } from './node-look.js';
import { withSkyReflection } from './sky.js';

interface Appearance {
  readonly finish: Finish;
  readonly roughness?: number | undefined;
  readonly paint: Paint;
  readonly opacity: number;
  readonly map?: Texture | undefined;
  readonly twoSided?: boolean;
}

const LIT_FINISHES = {
  matte: { roughness: 0.85 },
  glossy: { roughness: 0.25 },
  metal: { roughness: 0.35, metalness: 0.85 },
};

/**
 * Returns a cache key, which is equal for equal materials, and a function that creates the
 * material.
 */
export function materialFor(appearance: Appearance): [key: string, make: () => Material] {
  const { finish, roughness, paint, opacity, map = null, twoSided = false } = appearance;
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
    if (finish === 'flat' || finish === 'wireframe')
      return new MeshBasicMaterial({ ...options, wireframe: finish === 'wireframe' });
    const material = new MeshStandardMaterial({ ...options, ...LIT_FINISHES[finish] });
    material.roughness = roughness ?? material.roughness;
    return withSkyReflection(material);
  };
  return [[finish, roughness, paint.key, opacity, map?.uuid, twoSided].join(' '), make];
}
