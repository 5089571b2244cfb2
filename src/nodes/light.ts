import { SceneNode } from '../core/node.js';
import { lookAtMistake, outsideSpace } from './spatial.js';

/** A light in a 3D scene. */
export class Light extends SceneNode.with({
  kind: 'light',
  properties: {
    /** Sky light comes from all around, mostly from above, and is what metal reflects. */
    type: {
      type: 'enum',
      values: ['directional', 'ambient', 'sky', 'point', 'spot'],
      default: 'directional',
    },
    /** A CSS colour. */
    color: { type: 'color', default: '#fff' },
    /** At 1, a face that is turned to it has its full colour. */
    intensity: { type: 'number', default: 1, min: 0 },
    /** The point that it shines at, as x y z. By default, its parent's origin. */
    lookAt: { type: 'numbers' },
    /** The width of a spot's cone. */
    angle: { type: 'angle', default: 60, min: 1, max: 179 },
    /** Has a directional light or a spot cast shadows. */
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
