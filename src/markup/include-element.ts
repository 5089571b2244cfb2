import { SceneNode } from '../core/node.js';
import type { NodeBinding } from './binding/node-binding.js';
import { nodeElement } from './node-element.js';
import { ContainerBinding, notifyingBinding } from './templates/container-binding.js';
import { Content, appendInstance } from './templates/content.js';
import type { TemplateInstance } from './templates/template-instance.js';

class Include extends notifyingBinding(
  SceneNode.with({
    kind: 'include',
    standalone: true,
    properties: {
      /** The URL or resource id of the file. */
      src: { type: 'string', required: true },
      /** The resource manager. By default, all locations are searched. */
      manager: { type: 'string' },
    },
  }),
) {}

class IncludeBinding extends ContainerBinding<Include> {
  protected readonly styles = [':host { display: contents } :host([hidden]) { display: none }'];
  readonly #content = new Content(this.node, this.element, () => this.#render());
  #templateInstance: TemplateInstance | undefined;

  refresh(): void {
    if (!this.shadow.querySelector('slot')) this.shadow.append(document.createElement('slot'));
    this.#content.refresh();
  }

  protected override syncObject(): void {
    super.syncObject();
    if (this.connected) return;
    this.#content.drop();
    this.#render();
  }

  #render(): void {
    this.#templateInstance?.remove();
    this.#templateInstance = appendInstance(this.#content);
  }
}

/**
 * Loads a file of markup. Scripts in the file are not run. In a scene, the include is a group that
 * is positioned like any node.
 *
 * @tag cgi-include
 * @slot - The element's own children, followed by the content of the file.
 * @fires {CustomEvent<Problem>} cgi-error - The file is missing or corrupt, or includes itself.
 */
export class IncludeElement extends nodeElement(Include) {
  /** @internal */
  override createBinding(node: Include): NodeBinding<Include> {
    return new IncludeBinding(this, node);
  }
}
