import { SceneNode } from '../core/node.js';
import { lookAtMistake, outsideSpace } from './spatial.js';

/** Where a 3D scene is seen from. Unless it has `look-at`, it looks down its own z axis. */
export class Camera extends SceneNode.with({
  kind: 'camera',
  properties: {
    /** Whether what is further away is smaller. */
    projection: { type: 'enum', values: ['perspective', 'orthographic'], default: 'perspective' },
    /** The point that it faces, as x y z. */
    lookAt: { type: 'numbers' },
    /** The angle from the top of the view to its bottom. */
    fov: { type: 'angle', default: 35, min: 1, max: 170 },
    /** For an orthographic one, the height of what it shows. */
    size: { type: 'number', min: 1e-6 },
    /** Lets the operator turn, move and zoom the view. */
    orbit: { type: 'boolean' },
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
