import type { Intersection, Material, Mesh, Object3D } from 'three';
import type { Point } from '../../nodes/box.js';
import { clearSkinBounds } from './skin.js';
import type { Viewpoint } from './viewpoint.js';

/**
 * Whether an object and all its ancestors are visible. This uses the three.js tree, where a model's
 * parts are nested as in its file.
 */
export const isVisible = (object: Object3D | null): boolean =>
  !object || (object.visible && isVisible(object.parent));

export const isInside = (object: Object3D | null, outer: Object3D): boolean =>
  !!object && (object.parent === outer || isInside(object.parent, outer));

/** The meshes at a point of the picture, including transparent ones, nearest first. */
export function hitsAt(within: Object3D, viewpoint: Viewpoint, point: Point): Intersection[] {
  const meshes: Object3D[] = [];
  clearSkinBounds(within);
  within.traverseVisible((object) => (object as Mesh).isMesh && meshes.push(object));
  const hits = viewpoint.rayThrough(point)?.intersectObjects(meshes, false) ?? [];
  return hits.filter((hit) => viewpoint.project(hit.point));
}

export function isOpaque({ object }: Intersection): boolean {
  const [material] = [(object as Mesh).material].flat() as (Material & {
    wireframe?: boolean;
    transmission?: number;
  })[];
  return (
    !!material?.visible && material.opacity === 1 && !material.wireframe && !material.transmission
  );
}
