import { type Material, Vector4 } from 'three';
import type { Paint } from '../node-look.js';
import { withSkyReflection } from '../sky.js';

/**
 * The attribute with the tint of each vertex: RGB is the colour times its weight, and alpha is the
 * weight.
 */
export const VERTEX_TINT = 'vertexTint';

/** The brightness of a tint where no light falls on it. */
const MIN_LIGHT = 0.2;
/**
 * The brightness of a tint where the texture is black. It is below 1, so that markings stay
 * readable.
 */
const MIN_BRIGHTNESS = 0.6;
/** The minimum opacity of tinted glass, so that the background does not change its colour. */
const MIN_ALPHA = 0.8;

const VERTEX_EDITS = {
  'void main() {': `
    #ifdef TINT_BY_VERTEX
      attribute vec4 ${VERTEX_TINT};
      varying vec4 tint;
    #endif
    $&
    #ifdef TINT_BY_VERTEX
      tint = ${VERTEX_TINT};
    #endif`,
};

/**
 * Each edit reduces one source of colour by the weight of the tint. `$&` is the original line of
 * three.js.
 */
const FRAGMENT_EDITS = {
  'void main() {': `
    #ifdef TINT_BY_VERTEX
      varying vec4 tint;
    #else
      uniform vec4 tint;
    #endif
    uniform float leastAlpha;
    float brightest(vec3 color) { return min(1.0, max(color.r, max(color.g, color.b))); }
    $&
    float untinted = 1.0 - tint.a;
    float leastLight = ${MIN_LIGHT};`,
  'vec4 diffuseColor = vec4( diffuse, opacity );': 'vec4 diffuseColor = vec4(1.0);',
  '#include <color_fragment>': `$&
    vec4 pattern = diffuseColor;
    diffuseColor *= vec4(diffuse, opacity);
    diffuseColor.rgb *= untinted;
    diffuseColor.rgb += tint.rgb * mix(${MIN_BRIGHTNESS}, 1.0, brightest(pattern.rgb));
    diffuseColor.a = max(diffuseColor.a, tint.a * leastAlpha * smoothstep(0.0, 0.1, pattern.a));`,
  '#include <lights_physical_fragment>': `
    leastLight = max(leastLight, brightest(totalEmissiveRadiance));
    totalEmissiveRadiance *= untinted;
    metalnessFactor *= untinted;
    roughnessFactor = max(roughnessFactor, 0.5 * tint.a);
    $&
    material.specularColor = mix(material.specularColor, vec3(0.04), tint.a);
    material.specularColorBlended = mix(material.specularColorBlended, vec3(0.04), tint.a);
    #ifdef USE_CLEARCOAT
      material.clearcoat *= untinted;
    #endif
    #ifdef USE_IRIDESCENCE
      material.iridescence *= untinted;
    #endif
    #ifdef USE_SHEEN
      material.sheenColor *= untinted;
    #endif`,
  '#include <aomap_fragment>': `
    vec3 unoccluded = reflectedLight.indirectDiffuse;
    $&
    reflectedLight.indirectDiffuse = max(reflectedLight.indirectDiffuse, unoccluded * tint.a * ${MIN_BRIGHTNESS});`,
  '#include <transmission_fragment>': `
    vec3 untransmitted = totalDiffuse;
    $&
    totalDiffuse = mix(totalDiffuse, untransmitted, tint.a);
    #ifdef USE_TRANSMISSION
      material.transmissionAlpha = mix(material.transmissionAlpha, 1.0, tint.a);
    #endif`,
  '#include <opaque_fragment>': `
    #ifdef STANDARD
      outgoingLight = max(outgoingLight, tint.rgb * leastLight);
    #endif
    $&`,
};

const applyEdits = (source: string, edits: Record<string, string>): string =>
  Object.entries(edits).reduce((text, [line, edit]) => text.replace(line, edit), source);

/**
 * A copy of a material that shows a tint instead of its own colours. This is done in the shader,
 * because a bone tints only part of a skinned mesh, and the transparent areas of a texture must
 * stay transparent.
 */
export function tintedMaterial(
  original: Material,
  tint: Paint | 'by vertex' | undefined,
  opacity: number,
): Material {
  const material = withSkyReflection(original.clone());
  if (opacity < 1) Object.assign(material, { transparent: true, depthWrite: false });
  material.opacity *= opacity;
  material.alphaTest *= opacity;
  if (!tint) return material;

  const uniform = new Vector4();
  if (tint === 'by vertex') material.defines = { ...material.defines, TINT_BY_VERTEX: '' };
  else uniform.set(tint.color.r, tint.color.g, tint.color.b, 1);
  const addSky = material.onBeforeCompile.bind(material);
  material.onBeforeCompile = (shader, renderer) => {
    addSky(shader, renderer);
    shader.uniforms.tint = { value: uniform };
    shader.uniforms.leastAlpha = { value: original.transparent ? MIN_ALPHA * opacity : 0 };
    shader.vertexShader = applyEdits(shader.vertexShader, VERTEX_EDITS);
    shader.fragmentShader = applyEdits(shader.fragmentShader, FRAGMENT_EDITS);
  };
  return material;
}
