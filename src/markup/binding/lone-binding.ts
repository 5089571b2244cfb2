import type { Part } from '../../core/part.js';
import { TypedBinding } from './typed-binding.js';

/**
 * Binds an element to a core object that is not in any tree. The nesting rules treat the element as
 * a plain wrapper.
 */
export class LoneBinding<T extends Part> extends TypedBinding<T> {
  constructor(
    element: HTMLElement,
    protected readonly kind: new () => T,
  ) {
    super(element);
  }
}
