import type { SceneNode } from '../../core/node.js';
import { Binding } from './binding.js';
import { NESTING, type Nesting } from './nesting.js';

/** Binds an element to a node, which is never replaced. */
export class NodeBinding<N extends SceneNode = SceneNode> extends Binding<N> {
  /** @param onPlaced Called after each move, before the node starts or stops. */
  constructor(
    element: HTMLElement,
    readonly node: N,
    readonly onPlaced?: () => void,
  ) {
    super(element);
    this.replaceObject(node);
  }

  override get nesting(): Nesting {
    return NESTING.node;
  }

  protected syncObject(): void {
    this.onPlaced?.();
    this.node.setRunning(this.connected && !this.parent);
  }
}
