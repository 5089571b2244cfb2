import {
  BufferAttribute,
  type BufferGeometry,
  type Material,
  type Mesh,
  type Object3D,
  type SkinnedMesh,
} from 'three';
import type { Paint } from '../node-look.js';
import { Shared } from '../shared.js';
import { bonesOf, isSkinnedMesh } from '../skin.js';
import { withSkyReflection } from '../sky.js';
import { tintedMaterial, VERTEX_TINT } from './tinted-material.js';

export interface Tint {
  readonly paint: Paint | undefined;
  readonly opacity: number;
}

/** Tints one mesh of a model, without changing the material that it shares with other meshes. */
export class MaterialOverride {
  readonly #original: { material: Material; geometry: BufferGeometry };
  readonly #material = new Shared<Material>();
  /** For a skinned mesh: a copy of its geometry, with a tint for each vertex. */
  #geometry: BufferGeometry | undefined;
  #boneKey = '';

  constructor(readonly mesh: Mesh) {
    this.#original = {
      material: withSkyReflection(mesh.material as Material),
      geometry: mesh.geometry,
    };
  }

  apply(tintOf: (object: Object3D) => Tint): void {
    const { mesh } = this;
    const { material: originalMaterial, geometry } = this.#original;
    const meshTint = tintOf(mesh);
    const byBone = isSkinnedMesh(mesh) && this.#tintBones(mesh, meshTint, tintOf);
    const { paint } = meshTint;
    const opacity = meshTint.opacity * (paint?.alpha ?? 1);
    mesh.geometry = byBone ? this.#geometry! : geometry;
    mesh.castShadow = opacity > 0.5;
    if (!paint && opacity === 1 && !byBone) {
      mesh.material = originalMaterial;
      return this.#material.release();
    }
    mesh.material = this.#material.acquire(
      [originalMaterial.uuid, paint?.key, opacity, byBone].join(' '),
      () => tintedMaterial(originalMaterial, byBone ? 'by vertex' : paint, opacity),
    );
  }

  dispose(): void {
    this.#material.release();
    this.#geometry?.dispose();
  }

  /**
   * A bone tints each vertex in proportion to its skin weight. Returns whether any bone has a tint
   * of its own.
   */
  #tintBones(skin: SkinnedMesh, meshTint: Tint, tintOf: (object: Object3D) => Tint): boolean {
    const paints = new Map(
      skin.skeleton.bones.map((bone) => [bone, tintOf(bone).paint ?? meshTint.paint]),
    );
    if ([...paints.values()].every((paint) => paint?.key === meshTint.paint?.key)) return false;
    const key = [...paints.values()].map((paint) => paint?.key).join(' ');
    if (key === this.#boneKey) return true;
    this.#boneKey = key;
    const { geometry } = this.#original;
    const { count } = geometry.attributes.position!;
    this.#geometry ??= geometry
      .clone()
      .setAttribute(VERTEX_TINT, new BufferAttribute(new Float32Array(4 * count), 4));
    const tints = this.#geometry.attributes[VERTEX_TINT]!;
    for (let vertex = 0; vertex < count; vertex++) {
      let [red, green, blue, tinted] = [0, 0, 0, 0];
      for (const [bone, weight] of bonesOf(skin, vertex)) {
        const color = paints.get(bone)?.color;
        if (!color) continue;
        red += weight * color.r;
        green += weight * color.g;
        blue += weight * color.b;
        tinted += weight;
      }
      tints.setXYZW(vertex, red, green, blue, tinted);
    }
    tints.needsUpdate = true;
    return true;
  }
}
