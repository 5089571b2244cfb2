import type { Behavior } from '../core/behavior.js';
import { SceneNode } from '../core/node.js';
import type { Reading } from '../core/reading.js';
import { outsideSpace } from './spatial.js';

/** Sets the pose of a model from its animation behaviors. */
export interface ClipPlayer {
  /** The worst reading that sets the position of a clip. Undefined if all are healthy. */
  readonly doubt: Reading | undefined;
  /**
   * The length of a clip in milliseconds. Undefined until the file has loaded, or if the file has
   * no such clip.
   */
  lengthOf(animation: Behavior): number | undefined;
  /** Called when an animation has advanced or changed. */
  follow(): void;
}

/** A glTF or GLB file in a 3D scene. */
export class Model extends SceneNode.with({
  kind: 'model',
  properties: {
    /** The URL or resource id of the file. */
    src: { type: 'string', required: true, alias: 'href' },
    /** The resource manager. By default, all locations are searched. */
    manager: { type: 'string' },
    /** A CSS colour that tints the whole model. */
    color: { type: 'color', alias: 'tint' },
    /**
     * The folder that contains `draco/` and `basis/`, if they are not at the library's default
     * location.
     */
    decoders: { type: 'string' },
  },
}) {
  /** @internal */
  declare clips: ClipPlayer | undefined;

  override get mark(): Reading | undefined {
    return super.mark ?? this.clips?.doubt;
  }

  /** @internal */
  override misplaced(): string | undefined {
    return outsideSpace(this);
  }
}
