import { SceneNode } from '../core/node.js';
import { ANY_MANAGER } from './image.js';
import { outsideSpace } from './spatial.js';

/** A solid, centred on x, y, z. */
export class Mesh extends SceneNode.with({
  kind: 'mesh',
  properties: {
    /** Cylinders, cones and capsules stand along y. Planes and tori face z. */
    shape: {
      type: 'enum',
      values: ['box', 'sphere', 'cylinder', 'cone', 'capsule', 'plane', 'torus'],
      default: 'box',
      alias: 'geometry',
    },
    /** Of a box or a plane, along x. */
    width: { type: 'length', default: 1, min: 0 },
    /** Of all but a sphere or a torus, along y. */
    height: { type: 'length', default: 1, min: 0 },
    /** Of a box or a torus, along z. By default 1, or for a torus half its radius. */
    depth: { type: 'length', min: 0 },
    /** Of a round shape. */
    radius: { type: 'length', default: 0.5, min: 0, alias: 'r' },
    /** A CSS colour. It multiplies a texture, and lies behind a screen. */
    color: { type: 'color', alias: 'fill' },
    /** How it takes light. Flat ignores it. By default matte, or for a screen flat. */
    material: { type: 'enum', values: ['matte', 'glossy', 'metal', 'flat', 'wireframe'] },
    /** The URL or resource id of a picture to cover it with. */
    texture: { type: 'string' },
    /** The resource manager. By default, all locations are searched. */
    manager: { type: 'string', default: ANY_MANAGER },
    /** A 2D scene to cover it with, as `#id`. */
    screen: { type: 'node' },
  },
}) {
  /** @internal */
  override misplaced(): string | undefined {
    return outsideSpace(this);
  }
}
