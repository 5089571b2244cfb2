import type { Intersection, Material, Mesh, Object3D } from 'three';
import type { Point } from '../../nodes/box.js';
import { forgetSkinBounds } from './skin.js';
import type { Viewpoint } from './viewpoint.js';

/** By the tree of objects, in which a model's parts nest as their file says. */
export const isVisible = (object: Object3D | null): boolean =>
  !object || (object.visible && isVisible(object.parent));

export const isInside = (object: Object3D | null, outer: Object3D): boolean =>
  !!object && (object.parent === outer || isInside(object.parent, outer));

/** What the camera sees, or could see through, at a point of the picture. The nearest is first. */
export function hitsAt(within: Object3D, viewpoint: Viewpoint, point: Point): Intersection[] {
  const meshes: Object3D[] = [];
  forgetSkinBounds(within);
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
