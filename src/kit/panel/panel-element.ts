import type { Part } from '../../core/part.js';
import { BaseElement } from '../../markup/define.js';
import type { Binding } from '../../markup/binding/binding.js';
import { TypedBinding } from '../../markup/binding/typed-binding.js';

export class PanelBinding extends TypedBinding<Part> {
  readonly joins = undefined;
  readonly holds = undefined;

  protected get kind(): new () => Part {
    return (this.element.constructor as typeof PanelElement).kind;
  }
}

/** An element whose core object draws HTML in its shadow root. */
export abstract class PanelElement extends BaseElement {
  /** @internal */
  static readonly kind: new () => Part;
  /** @internal */
  readonly binding: Binding = new PanelBinding(this);

  connectedCallback(): void {
    if (!this.shadowRoot) this.attachShadow({ mode: 'open' });
    this.binding.moved();
  }

  disconnectedCallback(): void {
    this.binding.moved();
  }
}
