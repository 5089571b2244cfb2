import type { Bone, Intersection, Object3D, SkinnedMesh } from 'three';

export const isSkinnedMesh = (object: Object3D): object is SkinnedMesh =>
  !!(object as SkinnedMesh).isSkinnedMesh;

/**
 * Clears the bounds of skinned meshes. three.js computes them only once, and the bones may have
 * moved since.
 */
export function clearSkinBounds(within: Object3D): void {
  within.traverse((object) => {
    if (isSkinnedMesh(object)) Object.assign(object, { boundingBox: null, boundingSphere: null });
  });
}

/** The bones that move one vertex of a skinned mesh, each with its weight. */
export function bonesOf({ geometry, skeleton }: SkinnedMesh, vertex: number): [Bone, number][] {
  const { skinIndex, skinWeight } = geometry.attributes;
  const bones: [Bone, number][] = [];
  for (let slot = 0; slot < 4; slot++) {
    const bone = skeleton.bones[skinIndex?.getComponent(vertex, slot) ?? -1];
    if (bone) bones.push([bone, skinWeight?.getComponent(vertex, slot) ?? 0]);
  }
  return bones;
}

/** The bone with the greatest weight at the point where a ray has hit a skinned mesh. */
export function boneAt({ object, face, barycoord }: Intersection): Bone | undefined {
  if (!isSkinnedMesh(object) || !face || !barycoord) return undefined;
  const weights = new Map<Bone, number>();
  [face.a, face.b, face.c].forEach((vertex, corner) => {
    for (const [bone, weight] of bonesOf(object, vertex))
      weights.set(bone, (weights.get(bone) ?? 0) + weight * barycoord.getComponent(corner));
  });
  return [...weights].sort(([, a], [, b]) => b - a)[0]?.[0];
}
