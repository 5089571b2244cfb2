import type { Configurable } from '../../core/configurable.js';
import { nodeProperties, SceneNode } from '../../core/node.js';
import { propertyName, type Schema } from '../../core/property.js';
import { Scene } from '../../core/scene.js';
import { unsafeWriteReason } from '../../markup/safe-writes.js';
import type { CheckedElement } from './checked-element.js';

const nodes = new WeakMap<CheckedElement, CheckedHtmlNode>();

/** Represents an HTML element as a node. It accepts any attribute that is safe to write. */
export class CheckedHtmlNode extends SceneNode {
  static override readonly meta = { kind: 'element', properties: nodeProperties };

  #schema: Schema = nodeProperties;

  static of(element: CheckedElement): CheckedHtmlNode {
    if (!nodes.has(element)) nodes.set(element, new CheckedHtmlNode(element));
    return nodes.get(element)!;
  }

  private constructor(override host: CheckedElement) {
    super();
    new Scene(this);
    this.set('touchable', true);
  }

  override get schema(): Schema {
    // The base class reads this before the fields of this class exist.
    return #schema in this ? this.#schema : nodeProperties;
  }

  override defaultOutput(): { target: Configurable; property: string } {
    return { target: this, property: 'text' };
  }

  override addProperty(attribute: string): string | undefined {
    const refusal = unsafeWriteReason(this.host, attribute);
    if (!refusal) this.#schema = { ...this.#schema, [propertyName(attribute)]: { type: 'value' } };
    return refusal && `property: ${refusal}`;
  }

  override validate(): undefined {}
}
