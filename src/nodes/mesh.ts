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
    /** The size of a box or a plane along x. */
    width: { type: 'length', default: 1, min: 0 },
    /** The size along y, for all shapes except a sphere and a torus. */
    height: { type: 'length', default: 1, min: 0 },
    /** The size of a box or a torus along z. By default 1, or for a torus half its radius. */
    depth: { type: 'length', min: 0 },
    /** The radius of a round shape. */
    radius: { type: 'length', default: 0.5, min: 0, alias: 'r' },
    /** A CSS colour. A `texture` is multiplied by it, and a `screen` has it as its background. */
    color: { type: 'color', alias: 'fill' },
    /**
     * How the surface reflects light. `flat` ignores lighting. By default `matte`, or `flat` for a
     * screen.
     */
    material: { type: 'enum', values: ['matte', 'glossy', 'metal', 'flat', 'wireframe'] },
    /** The URL or resource id of a picture that covers the mesh. */
    texture: { type: 'string' },
    /** The resource manager. By default, all locations are searched. */
    manager: { type: 'string', default: ANY_MANAGER },
    /** A 2D scene that covers the mesh, as `#id`. */
    screen: { type: 'node' },
  },
}) {
  /** @internal */
  override misplaced(): string | undefined {
    return outsideSpace(this);
  }
}
