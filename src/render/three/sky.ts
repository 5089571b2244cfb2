import {
  type Color,
  HemisphereLight,
  type Material,
  type WebGLProgramParametersWithUniforms,
} from 'three';

/** How bright the ground is beside the sky. */
const GROUND = 0.25;

// An environment map would do this too. With no GPU, it stalls a page for a second and doubles each frame.
const REFLECTION = `#include <lights_fragment_maps>
#if NUM_HEMI_LIGHTS > 0 && defined(RE_IndirectSpecular)
  vec3 mirrored = reflect(-geometryViewDir, geometryNormal);
  float blur = 0.1 + material.roughness;
  for (int i = 0; i < NUM_HEMI_LIGHTS; i++) {
    float up = smoothstep(-blur, blur, dot(mirrored, hemisphereLights[i].direction));
    radiance += mix(hemisphereLights[i].groundColor, hemisphereLights[i].skyColor, up) * RECIPROCAL_PI;
  }
#endif`;

function addReflection(shader: WebGLProgramParametersWithUniforms): void {
  shader.fragmentShader = shader.fragmentShader.replace(
    '#include <lights_fragment_maps>',
    REFLECTION,
  );
}

/** Has a material reflect the sky, without which metal is black. A clone must be told again. */
export const reflectingSky = <M extends Material>(material: M): M =>
  Object.assign(material, { onBeforeCompile: addReflection });

/** Light from all around, mostly from above. */
export class Sky extends HemisphereLight {
  tint(color: Color): this {
    this.color.copy(color);
    this.groundColor.copy(color).multiplyScalar(GROUND);
    return this;
  }
}
