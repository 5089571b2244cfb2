import {
  EventDispatcher,
  type Light,
  type LightShadow,
  type Object3D,
  type SkinnedMesh,
  Texture,
  type WebGLRenderer,
} from 'three';

type Drawn = Partial<SkinnedMesh> & Partial<Light> & { readonly shadow?: LightShadow };
type Uniforms = Record<string, { readonly value: unknown }>;

/**
 * Makes a renderer forget a world, which stays whole and can be drawn again. A renderer listens to
 * all that it has drawn, so that would otherwise keep the remains of each lost context alive.
 */
export function unload(world: Object3D, renderer: WebGLRenderer): void {
  const held = new Set<unknown>();
  world.traverse((object) => {
    const { geometry, material = [], skeleton, shadow } = object as Drawn;
    for (const each of [object, geometry, skeleton?.boneTexture, shadow?.map]) held.add(each);
    for (const each of [material].flat()) {
      // These have its textures, and one that three adds of its own.
      const { uniforms = {} } = renderer.properties.get(each) as { uniforms?: Uniforms };
      for (const { value } of Object.values(uniforms))
        if (value instanceof Texture) held.add(value);
      held.add(each);
    }
  });
  for (const each of held)
    if (each instanceof EventDispatcher) (each as Texture).dispatchEvent({ type: 'dispose' });
}
