import type { Behavior } from '../core/behavior.js';
import { SceneNode } from '../core/node.js';
import type { Reading } from '../core/reading.js';
import { outsideSpace } from './spatial.js';

/** Poses a model as the animations on it say. */
export interface ClipPlayer {
  /** The least healthy reading that holds a clip in place, unless all are healthy. */
  readonly doubt: Reading | undefined;
  /** In milliseconds. Nothing while the file is not there, or if that has no such clip. */
  lengthOf(animation: Behavior): number | undefined;
  /** An animation has moved on, or changed. */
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
    /** A CSS colour to tint all of it with. */
    color: { type: 'color', alias: 'tint' },
    /** The folder that holds `draco/` and `basis/`, if that is not where the library has them. */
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
