import {
  BufferAttribute,
  type BufferGeometry,
  type Material,
  type Mesh,
  type MeshStandardMaterial,
  type Object3D,
  type SkinnedMesh,
} from 'three';
import type { Paint } from '../node-look.js';
import { Shared } from '../shared.js';
import { bonesOf, isSkin } from '../skin.js';
import { reflectingSky } from '../sky.js';

export interface Tint {
  readonly paint: Paint | undefined;
  readonly opacity: number;
}

/** So that a tint shows on a dark picture too. */
const GLOW = 0.2;

/** Tints one mesh of a model, and leaves the material that it shares with others alone. */
export class Coat {
  readonly #plain: { material: MeshStandardMaterial; geometry: BufferGeometry };
  readonly #material = new Shared<Material>();
  /** A skin's own, with a colour for each vertex. */
  #geometry: BufferGeometry | undefined;
  #boneKey = '';

  constructor(readonly mesh: Mesh) {
    this.#plain = {
      material: reflectingSky(mesh.material as MeshStandardMaterial),
      geometry: mesh.geometry,
    };
  }

  apply(tintOf: (object: Object3D) => Tint): void {
    const { mesh } = this;
    const { material: plain, geometry } = this.#plain;
    const own = tintOf(mesh);
    const byBone = isSkin(mesh) && this.#tintBones(mesh, own, tintOf);
    const { paint } = own;
    const opacity = own.opacity * (paint?.alpha ?? 1);
    mesh.geometry = byBone ? this.#geometry! : geometry;
    mesh.castShadow = opacity > 0.5;
    if (!paint && opacity === 1 && !byBone) {
      mesh.material = plain;
      return this.#material.release();
    }
    mesh.material = this.#material.hold([plain.uuid, paint?.key, opacity, byBone].join(' '), () => {
      const material = reflectingSky(plain.clone());
      if (byBone) {
        material.vertexColors = true;
        material.color.setScalar(1);
      } else if (paint) material.color.copy(paint.color);
      if (paint && plain.map) material.emissive?.copy(paint.color).multiplyScalar(GLOW);
      if (opacity < 1) Object.assign(material, { transparent: true, depthWrite: false });
      material.opacity *= opacity;
      return material;
    });
  }

  dispose(): void {
    this.#material.release();
    this.#geometry?.dispose();
  }

  /** A bone tints its skin as far as it moves that. Returns whether any does. */
  #tintBones(skin: SkinnedMesh, own: Tint, tintOf: (object: Object3D) => Tint): boolean {
    const paints = new Map(
      skin.skeleton.bones.map((bone) => [bone, tintOf(bone).paint ?? own.paint]),
    );
    if ([...paints.values()].every((paint) => paint?.key === own.paint?.key)) return false;
    const key = [...paints.values()].map((paint) => paint?.key).join(' ');
    if (key === this.#boneKey) return true;
    this.#boneKey = key;
    const { material, geometry } = this.#plain;
    const { count } = geometry.attributes.position!;
    this.#geometry ??= geometry
      .clone()
      .setAttribute('color', new BufferAttribute(new Float32Array(3 * count), 3));
    const colors = this.#geometry.attributes.color!;
    for (let vertex = 0; vertex < count; vertex++) {
      let [red, green, blue] = [0, 0, 0];
      for (const [bone, share] of bonesOf(skin, vertex)) {
        const { r, g, b } = paints.get(bone)?.color ?? material.color;
        [red, green, blue] = [red + share * r, green + share * g, blue + share * b];
      }
      colors.setXYZ(vertex, red, green, blue);
    }
    colors.needsUpdate = true;
    return true;
  }
}
