import { DescribingElement } from './describing-element.js';
import type { Binding } from './binding/binding.js';
import { LoneBinding } from './binding/lone-binding.js';
import { PublishedProperty } from './templates/published-property.js';

/**
 * Publishes a property of a block, a component or a view, which its template uses as `{name}`.
 *
 * @tag cgi-property
 */
export class PropertyElement extends DescribingElement {
  /** @internal */
  static readonly kind = PublishedProperty;
  /** @internal */
  readonly binding: Binding = new LoneBinding(this, PublishedProperty);
}
