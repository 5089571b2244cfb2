import { keepOutOfLayout } from './layout-styles.js';
import { BaseElement } from './define.js';
import type { Binding } from './binding/binding.js';

/** An element that only describes a core object. It has no shadow root and never renders. */
export abstract class DescribingElement extends BaseElement {
  /** @internal */
  abstract readonly binding: Binding;

  /** The `type` attribute. */
  get type(): string {
    return this.getAttribute('type') ?? '';
  }

  set type(type: string | undefined) {
    this.setAttribute('type', type ?? '');
  }

  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    this.binding.attributeRemoved(name);
  }

  connectedCallback(): void {
    keepOutOfLayout(this);
    this.binding.moved();
  }

  disconnectedCallback(): void {
    this.binding.moved();
  }
}
