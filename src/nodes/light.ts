import { SceneNode } from '../core/node.js';
import { lookAtMistake, outsideSpace } from './spatial.js';

/** A light in a 3D scene. */
export class Light extends SceneNode.with({
  kind: 'light',
  properties: {
    /**
     * The kind of light. Sky light comes from all around, mostly from above, and is what metal
     * reflects.
     */
    type: {
      type: 'enum',
      values: ['directional', 'ambient', 'sky', 'point', 'spot'],
      default: 'directional',
    },
    /** A CSS colour. */
    color: { type: 'color', default: '#fff' },
    /** At 1, a surface that faces the light has its full colour. */
    intensity: { type: 'number', default: 1, min: 0 },
    /** The point that the light shines at, as x y z. By default, the origin of its parent. */
    lookAt: { type: 'numbers' },
    /** The angle of a spot light's cone. */
    angle: { type: 'angle', default: 60, min: 1, max: 179 },
    /** Makes a directional light or a spot light cast shadows. */
    shadow: { type: 'boolean' },
  },
}) {
  override validate(): string | undefined {
    return lookAtMistake(this.props) ?? super.validate?.();
  }

  /** @internal */
  override misplaced(): string | undefined {
    return outsideSpace(this);
  }
}
