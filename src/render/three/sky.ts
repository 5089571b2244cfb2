import {
  type Camera,
  Color,
  DirectionalLight,
  Group,
  HemisphereLight,
  type Material,
  type WebGLProgramParametersWithUniforms,
} from 'three';

/** The brightness of the ground, relative to the sky. */
const GROUND_BRIGHTNESS = 0.25;

// An environment map would also give reflections. But without a GPU, it blocks the page for a
// second and doubles the time of each frame.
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

/**
 * Makes a material reflect the sky. Without the reflection, metal is black. A clone of the material
 * needs another call.
 */
export const withSkyReflection = <M extends Material>(material: M): M =>
  Object.assign(material, { onBeforeCompile: addReflection });

/** Light from all around, mostly from above. */
export class Sky extends HemisphereLight {
  tint(color: Color): this {
    this.color.copy(color);
    this.groundColor.copy(color).multiplyScalar(GROUND_BRIGHTNESS);
    return this;
  }
}

/**
 * The lights of a scene that has none of its own: a sky light, and a directional light from above
 * and behind the viewer.
 */
export class DefaultLights extends Group {
  readonly #keyLight = new DirectionalLight(0xffffff, 0.42 * Math.PI);

  constructor() {
    super();
    const sky = new Sky().tint(new Color());
    sky.intensity = 0.6 * Math.PI;
    this.add(this.#keyLight, sky);
  }

  alignWith(camera: Camera): void {
    this.#keyLight.position.set(-0.55, 0.75, 0.7).applyQuaternion(camera.quaternion);
    this.updateMatrixWorld();
  }
}
