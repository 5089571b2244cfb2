import type { NodeMeta } from '../core/node.js';
import type { NodeBinding } from '../markup/binding/node-binding.js';
import { nodeElement } from '../markup/node-element.js';
import { type Boxed, StageBinding } from '../markup/stage/stage-binding.js';

/**
 * Makes the element class for a node that is painted in a box, such as a video. Outside a scene, the
 * element gets a canvas of its own. The node's `naturalSize` applies where CSS gives no size.
 */
export function canvasElement<N extends Boxed>(kind: (new () => N) & { readonly meta: NodeMeta }) {
  class CanvasElement extends nodeElement<Boxed>(kind) {
    readonly ownNode = this.binding.node;

    override createBinding(node: Boxed): NodeBinding<Boxed> {
      return new StageBinding(this, node);
    }

    setStates(states: readonly string[]): void {
      (this.binding as StageBinding<Boxed>).reflect(states);
    }
  }
  return CanvasElement as unknown as new () => InstanceType<ReturnType<typeof nodeElement<N>>> & {
    /** The same as `node`, but reading `ownNode` does not apply pending markup changes. Use it in a constructor. */
    readonly ownNode: N;
    /** Gives the element exactly these CSS states, and applies a change of `naturalSize`. */
    setStates(states: readonly string[]): void;
  };
}
