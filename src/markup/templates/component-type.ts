import { type NodeKind, nodeProperties, SceneNode } from '../../core/node.js';
import type { Schema } from '../../core/property.js';
import type { NodeBinding } from '../binding/node-binding.js';
import { nodeElement } from '../node-element.js';
import { ContainerBinding, notifyingBinding } from './container-binding.js';
import type { Definition } from './definitions.js';
import { ShadowContent } from './shadow-content.js';

class ComponentBinding extends ContainerBinding<SceneNode> {
  protected readonly styles: string[];
  readonly #instance: ShadowContent;

  constructor(element: HTMLElement, node: SceneNode, definition: Definition) {
    super(element, node);
    this.styles = [
      ':host { display: block } :host([hidden]) { display: none }',
      ...definition.styles,
    ];
    this.#instance = new ShadowContent(definition, node, this.shadow);
  }

  refresh(): void {
    const { fault } = this.node;
    // The content is removed, since the default that replaces a wrong value would look plausible.
    if (fault && /^(bad-value|unknown-attribute|missing-attribute)$/.test(fault.code))
      this.#instance.clear();
    else this.#instance.refresh();
  }

  protected override syncObject(): void {
    super.syncObject();
    if (!this.connected) this.#instance.suspend();
  }
}

/** Says why a name is not valid for a component, or returns nothing. */
export function componentNameMistake(name: string): string | undefined {
  if (!/^[a-z][a-z\d._]*-[a-z\d._-]*$/.test(name)) {
    return 'the name of an element has a hyphen and starts with a letter, as in "pump-card".';
  }
  if (customElements.get(name)) return 'there is an element of that name already. Choose another.';
}

export function componentKind(name: string, published: Schema): NodeKind {
  // A node's own properties keep their meaning, and can be used in the template too.
  const properties = {
    ...published,
    ...nodeProperties,
    label: published.label ?? nodeProperties.label,
  };
  return SceneNode.with({ kind: name, standalone: true, properties });
}

/** Registers a component as a custom element. Returns the reason if that is not possible. */
export function defineComponent(definition: Definition): string | undefined {
  const { name, properties: published } = definition;
  const mistake = componentNameMistake(name);
  if (mistake) return mistake;
  const Base = nodeElement(notifyingBinding(componentKind(name, published)) as typeof SceneNode);
  for (const key in published)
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
