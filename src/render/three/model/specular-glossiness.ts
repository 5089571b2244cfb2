import type { Gltf } from './read-gltf.js';

const EXTENSION = 'KHR_materials_pbrSpecularGlossiness';

/** What paint and plastic reflect. */
const NON_METAL = 0.04;
/** A metal has no diffuse colour. Files give it up to about this much. */
const DARK = 0.1;

interface SpecularGlossiness {
  diffuseFactor?: number[];
  diffuseTexture?: object;
  specularFactor?: number[];
  glossinessFactor?: number;
  specularGlossinessTexture?: object;
}

/** Rewrites specular-glossiness materials, which three does not read, with extensions that it does. */
export function convertSpecularGlossiness(json: Gltf): void {
  json.extensionsRequired &&= json.extensionsRequired.filter((name) => name !== EXTENSION);
  for (const material of json.materials ?? []) {
    const { [EXTENSION]: given, ...others } = material.extensions ?? {};
    if (!given) continue;
    const {
      diffuseFactor = [1, 1, 1, 1],
      diffuseTexture,
      specularFactor = [1, 1, 1],
      glossinessFactor = 1,
      specularGlossinessTexture: texture,
    } = given as SpecularGlossiness;
    // The default specular colour is white, which would make a mirror of any painted surface.
    const painted = !texture && (diffuseTexture || Math.max(...diffuseFactor.slice(0, 3)) > DARK);
    material.pbrMetallicRoughness = {
      baseColorFactor: diffuseFactor,
      baseColorTexture: diffuseTexture,
      metallicFactor: 0,
      // three can't read glossiness from a picture's alpha, so the middle of its range is taken.
      roughnessFactor: 1 - glossinessFactor * (texture ? 0.5 : 1),
    };
    material.extensions = {
      ...others,
      // With this index, which stands for infinity, the specular colour is reflected as it is given.
      KHR_materials_ior: { ior: 0 },
      KHR_materials_specular: {
        specularColorFactor: specularFactor.map((it) => (painted ? Math.min(it, NON_METAL) : it)),
        specularColorTexture: texture,
      },
    };
  }
}
