import { type Camera, Color, DirectionalLight, Group } from 'three';
import { Sky } from './sky.js';

/** For a scene with no light of its own: a sky, and one from over the viewer's shoulder. */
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
