import type { Object3D } from 'three';
import type { SceneNode } from '../../core/node.js';
import { groupFor, representationOf } from './dimensions.js';
import type { NodeLook } from './node-look.js';
import { owners } from './owners.js';
import type { ThreeRepresentation } from './representation.js';

/** The renderer's record of a 3D node. */
export class Solid {
  readonly representation: ThreeRepresentation<NodeLook> | undefined;
  readonly object: Object3D;
  /** A part is placed and nested by its model. */
  readonly isPart: boolean;
  parent: Solid | undefined;
  children: Solid[] = [];
  shown = true;
  opacity = 1;
  /** False until it has had the data that gives it a place. */
  known = false;
  /** Unlike `representation`, a mere group has this too. */
  readonly #standIn: unknown;

  constructor(readonly node: SceneNode) {
    this.representation = representationOf(node);
    this.object = this.representation?.object ?? groupFor(node);
    this.isPart = node.kind === 'part';
    owners.set(this.object, node);
    this.#standIn = node.representation('three');
  }

  /** Whether its node has another object now, as after leaving the scene for however short a time. */
  get obsolete(): boolean {
    return this.node.representation('three') !== this.#standIn;
  }

  /** A part's own object only holds its children, inside what the model draws for it. */
  get drawn(): Object3D {
    return this.isPart ? (this.object.parent ?? this.object) : this.object;
  }
}
