import type { Object3D } from 'three';
import type { SceneNode } from '../../core/node.js';
import { groupFor, representationOf } from './dimensions.js';
import type { NodeLook } from './node-look.js';
import type { ThreeRepresentation } from './representation.js';

/** The node that receives a touch on a three.js object or on its descendants. */
export const nodesByObject = new WeakMap<Object3D, SceneNode>();

/** The renderer's record of a 3D node. */
export class RenderNode {
  readonly representation: ThreeRepresentation<NodeLook> | undefined;
  readonly object: Object3D;
  /** A part is positioned and nested by its model, and not by the render tree. */
  readonly isPart: boolean;
  parent: RenderNode | undefined;
  children: RenderNode[] = [];
  shown = true;
  opacity = 1;
  /** False until the node has had the data that it needs for a position. */
  hasHadPosition = false;
  /**
   * The node's representation when this record was made. Unlike `representation`, it is set for a
   * plain group too.
   */
  readonly #initialRepresentation: unknown;

  constructor(readonly node: SceneNode) {
    this.representation = representationOf(node);
    this.object = this.representation?.object ?? groupFor(node);
    this.isPart = node.kind === 'part';
    nodesByObject.set(this.object, node);
    this.#initialRepresentation = node.representation('three');
  }

  /**
   * Whether the node has a different object now, which happens when it leaves the scene even
   * briefly.
   */
  get obsolete(): boolean {
    return this.node.representation('three') !== this.#initialRepresentation;
  }

  /**
   * The object that is drawn. A part's own object only holds its children, and is nested in the
   * model's object for that part.
   */
  get drawn(): Object3D {
    return this.isPart ? (this.object.parent ?? this.object) : this.object;
  }
}
