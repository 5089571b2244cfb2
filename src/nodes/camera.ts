import { SceneNode } from '../core/node.js';
import { lookAtMistake, outsideSpace } from './spatial.js';

/** The camera of a 3D scene. Without `look-at`, it looks down its own z axis. */
export class Camera extends SceneNode.with({
  kind: 'camera',
  properties: {
    /** With `perspective`, distant objects look smaller. */
    projection: { type: 'enum', values: ['perspective', 'orthographic'], default: 'perspective' },
    /** The point that the camera faces, as x y z. */
    lookAt: { type: 'numbers' },
    /** The vertical field of view, in degrees. */
    fov: { type: 'angle', default: 35, min: 1, max: 170 },
    /** For an orthographic camera: the height of the visible area. */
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
