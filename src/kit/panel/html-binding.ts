import type { SceneNode } from '../../core/node.js';
import { Scene } from '../../core/scene.js';
import { deliverThroughDom } from '../../markup/events/dom-events.js';
import { NodeBinding } from '../../markup/binding/node-binding.js';

/** Binds a node that is shown as HTML. Outside a `<cgi-scene>`, the node gets an invisible scene, which its behaviors need. */
export class HtmlBinding<N extends SceneNode> extends NodeBinding<N> {
  #scene: Scene | undefined;

  protected override syncObject(): void {
    if (this.connected && !this.parent) {
      this.#scene ??= new Scene(this.node);
      this.#scene.dispatcher = deliverThroughDom;
    } else {
      this.#scene?.dispose();
      this.#scene = undefined;
    }
    super.syncObject();
  }
}
