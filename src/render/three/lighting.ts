import {
  type Camera,
  DataTexture,
  DirectionalLight,
  EquirectangularReflectionMapping,
  LinearFilter,
  type Scene,
} from 'three';
import type { Light } from '../../nodes/light.js';
import type { Solid } from './solids.js';

const USUAL = { sky: 0.72, key: 0.5 };
const [SKY_WIDTH, SKY_HEIGHT] = [64, 32];

let sky: DataTexture | undefined;

/** Bright above and dim below. It is data, so a new context can make its reflections again. */
function makeSky(): DataTexture {
  const data = new Uint8Array(4 * SKY_WIDTH * SKY_HEIGHT).fill(255);
  for (let i = 0; i < SKY_WIDTH * SKY_HEIGHT; i++) {
    const up = -Math.cos((Math.PI * (Math.floor(i / SKY_WIDTH) + 0.5)) / SKY_HEIGHT);
    const side = Math.cos((4 * Math.PI * i) / SKY_WIDTH) * (1 - up * up);
    data.fill(
      255 * (0.58 + 0.4 * Math.tanh(2.5 * up) + 0.1 * side * (1 - Math.abs(up))),
      4 * i,
      4 * i + 3,
    );
  }
  return Object.assign(new DataTexture(data, SKY_WIDTH, SKY_HEIGHT), {
    mapping: EquirectangularReflectionMapping,
    magFilter: LinearFilter,
    minFilter: LinearFilter,
    needsUpdate: true,
  });
}

/** Gives a scene its sky and, if it has no light of its own, one from over the viewer's shoulder. */
export class Lighting {
  readonly #key = new DirectionalLight(0xffffff, USUAL.key * Math.PI);

  update(scene: Scene, lights: readonly Solid[], camera: Camera): void {
    const fromSky = ({ node, shown }: Solid) => {
      const { type, intensity } = (node as Light).props;
      return shown && type === 'sky' ? intensity : 0;
    };
    const intensity = lights.length ? lights.reduce((sum, it) => sum + fromSky(it), 0) : USUAL.sky;
    scene.environment = intensity ? (sky ??= makeSky()) : null;
    scene.environmentIntensity = intensity;
    if (!this.#key.parent) scene.add(this.#key);
    this.#key.visible = !lights.length;
    this.#key.position.set(-0.55, 0.75, 0.7).applyQuaternion(camera.quaternion);
  }
}
