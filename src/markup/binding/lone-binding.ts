import type { Part } from '../../core/part.js';
import { TypedBinding } from './typed-binding.js';

/** Binds an element to a part that is in no tree. To those around and inside it, it is a wrapper. */
export class LoneBinding<T extends Part> extends TypedBinding<T> {
  constructor(
    element: HTMLElement,
    protected readonly kind: new () => T,
  ) {
    super(element);
  }
}
