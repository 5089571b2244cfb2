import {
  EventDispatcher,
  type Light,
  type LightShadow,
  type Object3D,
  type SkinnedMesh,
  Texture,
  type WebGLRenderer,
} from 'three';

type Renderable = Partial<SkinnedMesh> & Partial<Light> & { readonly shadow?: LightShadow };
type Uniforms = Record<string, { readonly value: unknown }>;

/**
 * Makes a renderer release everything in a three.js scene, which stays intact and can be drawn
 * again. A renderer adds listeners to every object that it draws, and these listeners would keep
 * the memory of each lost context alive.
 */
export function unload(world: Object3D, renderer: WebGLRenderer): void {
  const resources = new Set<unknown>();
  world.traverse((object) => {
    const { geometry, material = [], skeleton, shadow } = object as Renderable;
    for (const each of [object, geometry, skeleton?.boneTexture, shadow?.map]) resources.add(each);
    for (const each of [material].flat()) {
      // The uniforms hold the material's textures, and a texture that three.js adds itself.
      const { uniforms = {} } = renderer.properties.get(each) as { uniforms?: Uniforms };
      for (const { value } of Object.values(uniforms))
        if (value instanceof Texture) resources.add(value);
      resources.add(each);
    }
  });
  for (const each of resources)
    if (each instanceof EventDispatcher) (each as Texture).dispatchEvent({ type: 'dispose' });
}
