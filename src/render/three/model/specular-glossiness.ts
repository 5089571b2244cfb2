import type { Gltf } from './read-gltf.js';

const EXTENSION = 'KHR_materials_pbrSpecularGlossiness';

/** The specular reflectance of non-metals, such as paint and plastic. */
const NON_METAL = 0.04;
/**
 * A metal has no diffuse colour. In real files, its diffuse colour is at most about this bright.
 */
const MAX_METAL_DIFFUSE = 0.1;

interface SpecularGlossiness {
  diffuseFactor?: number[];
  diffuseTexture?: object;
  specularFactor?: number[];
  glossinessFactor?: number;
  specularGlossinessTexture?: object;
}

/**
 * Converts specular-glossiness materials, which three.js does not support, to supported extensions.
 */
export function convertSpecularGlossiness(json: Gltf): void {
  json.extensionsRequired &&= json.extensionsRequired.filter((name) => name !== EXTENSION);
  for (const material of json.materials ?? []) {
    const { [EXTENSION]: settings, ...others } = material.extensions ?? {};
    if (!settings) continue;
    const {
      diffuseFactor = [1, 1, 1, 1],
      diffuseTexture,
      specularFactor = [1, 1, 1],
      glossinessFactor = 1,
      specularGlossinessTexture: texture,
    } = settings as SpecularGlossiness;
    // The default specular colour is white, which would make a mirror of any painted surface.
    const isNonMetal =
      !texture && (diffuseTexture || Math.max(...diffuseFactor.slice(0, 3)) > MAX_METAL_DIFFUSE);
    material.pbrMetallicRoughness = {
      baseColorFactor: diffuseFactor,
      baseColorTexture: diffuseTexture,
      metallicFactor: 0,
      // three.js cannot read glossiness from a texture's alpha channel, so 0.5 is assumed.
      roughnessFactor: 1 - glossinessFactor * (texture ? 0.5 : 1),
    };
    material.extensions = {
      ...others,
      // An index of refraction of 0 means infinity. The specular colour is then reflected
      // unchanged.
      KHR_materials_ior: { ior: 0 },
      KHR_materials_specular: {
        specularColorFactor: specularFactor.map((channel) =>
          isNonMetal ? Math.min(channel, NON_METAL) : channel,
        ),
        specularColorTexture: texture,
      },
    };
  }
}
