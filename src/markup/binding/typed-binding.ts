import type { Part } from '../../core/part.js';
import { Binding } from './binding.js';

/**
 * Binds an element to a core object whose class can change. The object exists only while the
 * element is connected.
 */
export abstract class TypedBinding<T extends Part> extends Binding<T> {
  /** The class that the element needs now. */
  protected abstract readonly kind: new () => T;

  override outdated(): boolean {
    return this.part?.constructor !== (this.connected ? this.kind : undefined);
  }

  protected fit(): void {
    if (this.outdated()) this.replacePart(this.connected ? new this.kind() : undefined);
    this.part?.setOpen(!this.parent);
  }
}
