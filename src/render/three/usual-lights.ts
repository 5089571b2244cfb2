import { type Camera, Color, DirectionalLight, Group } from 'three';
import { Sky } from './sky.js';

/**
 * The lights of a scene that has none of its own: a sky light, and a directional light from above
 * and behind the viewer.
 */
export class UsualLights extends Group {
  readonly #key = new DirectionalLight(0xffffff, 0.42 * Math.PI);

  constructor() {
    super();
    this.add(this.#key, Object.assign(new Sky().tint(new Color()), { intensity: 0.6 * Math.PI }));
  }

  follow(camera: Camera): void {
    this.#key.position.set(-0.55, 0.75, 0.7).applyQuaternion(camera.quaternion);
  }
}
