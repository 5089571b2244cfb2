import { type NodeKind, nodeProperties, SceneNode } from '../../core/node.js';
import type { Schema } from '../../core/property.js';
import type { NodeBinding } from '../binding/node-binding.js';
import { nodeElement } from '../node-element.js';
import { ContainerBinding, notifyingBinding } from './container-binding.js';
import type { Definition } from './definitions.js';
import { ShadowContent } from './shadow-content.js';

class ComponentBinding extends ContainerBinding<SceneNode> {
  protected readonly styles: string[];
  readonly #content: ShadowContent;

  constructor(element: HTMLElement, node: SceneNode, definition: Definition) {
    super(element, node);
    this.styles = [
      ':host { display: block } :host([hidden]) { display: none }',
      ...definition.styles,
    ];
    this.#content = new ShadowContent(definition, node, this.shadow);
  }

  refresh(): void {
    const { fault } = this.node;
    // The content is removed, since the default that replaces a wrong value would look plausible.
    if (fault && /^(bad-value|unknown-attribute|missing-attribute)$/.test(fault.code))
      this.#content.clear();
    else this.#content.refresh();
  }

  protected override syncObject(): void {
    super.syncObject();
    if (!this.connected) this.#content.suspend();
  }
}

/** Returns the reason why a component cannot have this name, if there is one. */
export function componentNameMistake(name: string): string | undefined {
  if (!/^[a-z][a-z\d._]*-[a-z\d._-]*$/.test(name)) {
    return 'the name of an element has a hyphen and starts with a letter, as in "pump-card".';
  }
  if (customElements.get(name)) return 'there is an element of that name already. Choose another.';
}

export function componentKind(name: string, publishedProperties: Schema): NodeKind {
  // A node's own properties keep their meaning, and can be used in the template too.
  const properties = {
    ...publishedProperties,
    ...nodeProperties,
    label: publishedProperties.label ?? nodeProperties.label,
  };
  return SceneNode.with({ kind: name, standalone: true, properties });
}

/** Registers a component as a custom element. Returns the reason if that is not possible. */
export function defineComponent(definition: Definition): string | undefined {
  const { name, properties: publishedProperties } = definition;
  const mistake = componentNameMistake(name);
  if (mistake) return mistake;
  const Base = nodeElement(
    notifyingBinding(componentKind(name, publishedProperties)) as typeof SceneNode,
  );
  // A published property must not hide a member that every element has, such as `title`.
  for (const key in publishedProperties)
    if (key in HTMLElement.prototype)
      Reflect.deleteProperty((Base as unknown as typeof HTMLElement).prototype, key);
  customElements.define(
    name,
    class extends Base {
      override createBinding(node: SceneNode): NodeBinding {
        return new ComponentBinding(this, node, definition);
      }
    },
  );
}
