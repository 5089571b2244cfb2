import {
  AmbientLight,
  DirectionalLight,
  Group,
  MathUtils,
  PointLight,
  type Sphere,
  SpotLight,
  Vector3,
} from 'three';
import { defineRepresentation } from '../../core/representation.js';
import { Light } from '../../nodes/spatial.js';
import type { Look, ThreeRepresentation } from './representation.js';
import { Sky } from './sky.js';

const LIGHT_CLASSES = {
  directional: DirectionalLight,
  ambient: AmbientLight,
  point: PointLight,
  spot: SpotLight,
  sky: Sky,
};
/** The direction from the target to the light, if both have the same position. */
const FROM_ABOVE = new Vector3(-0.4, 1, 0.6);
const SHADOW_MAP_SIZE = 1024;

class LightRepresentation implements ThreeRepresentation {
  readonly object = new Group();
  #light: InstanceType<(typeof LIGHT_CLASSES)[keyof typeof LIGHT_CLASSES]> | undefined;

  constructor(readonly node: Light) {}

  draw(look: Look): void {
    const { type, color, intensity, angle, shadow } = this.node.props;
    const Kind = LIGHT_CLASSES[type];
    if (this.#light?.constructor !== Kind) this.dispose();
    this.#light ??= new Kind();
    const light = this.#light;
    const paint = look.color(color);
    this.object.add(light);
    // The light does not fade with distance, so that it is as bright in a scene in millimetres as
    // in a scene in metres.
    if ('decay' in light) light.decay = 0;
    light.intensity = paint ? intensity * Math.PI : 0;
    if (paint) light.color = paint;
    if (light instanceof Sky) light.tint(light.color);
    if ('angle' in light)
      Object.assign(light, { angle: MathUtils.degToRad(angle / 2), penumbra: 0.3 });
    if (!('target' in light)) return;
    this.object.add(light.target);
    light.castShadow = shadow;
    light.shadow.mapSize.setScalar(SHADOW_MAP_SIZE);
    light.shadow.radius = 3;
  }

  aim({ center, radius }: Sphere): void {
    const { object } = this;
    const light = this.#light;
    object.updateWorldMatrix(true, false);
    // three.js uses the position of a hemisphere light as its up direction.
    if (light instanceof Sky) object.worldToLocal(light.position.set(0, 1, 0));
    if (!light || !('target' in light)) return;
    const [x, y, z] = this.node.props.lookAt ?? [];
    const target = object.parent!.localToWorld(new Vector3(x, y, z));
    const toLight = object.getWorldPosition(new Vector3()).sub(target);
    if (!toLight.lengthSq()) toLight.copy(FROM_ABOVE);
    // A margin for objects that move outside the framed content.
    const extent = 1.3 * radius;
    if (light instanceof DirectionalLight) {
      target.copy(center);
      toLight.setLength(2 * extent);
      const sides = { left: -extent, right: extent, top: extent, bottom: -extent };
      Object.assign(light.shadow.camera, sides);
    }
    const far = toLight.length() + target.distanceTo(center) + 2 * extent;
    Object.assign(light.shadow.camera, { near: far / 100, far }).updateProjectionMatrix();
    light.shadow.normalBias = (6 * extent) / SHADOW_MAP_SIZE;
    object.worldToLocal(light.position.addVectors(target, toLight));
    object.worldToLocal(light.target.position.copy(target));
  }

  dispose(): void {
    const light = this.#light;
    this.#light = undefined;
    light?.removeFromParent().dispose();
    if (light && 'target' in light) light.target.removeFromParent();
  }
}

defineRepresentation('three', Light, (node) => new LightRepresentation(node));
