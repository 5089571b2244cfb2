import type { CoreObject } from '../../core/core-object.js';
import { Binding } from './binding.js';

/**
 * Binds an element to a core object whose class can change. The object exists only while the
 * element is connected.
 */
export abstract class TypedBinding<T extends CoreObject> extends Binding<T> {
  /** The class that the element needs now. */
  protected abstract readonly kind: new () => T;

  override outdated(): boolean {
    return this.object?.constructor !== (this.connected ? this.kind : undefined);
  }

  protected syncObject(): void {
    if (this.outdated()) this.replaceObject(this.connected ? new this.kind() : undefined);
    this.object?.setRunning(!this.parent);
  }
}

/**
 * Binds an element to a core object that is not in any tree. The nesting rules treat the element as
 * a plain wrapper.
 */
export class StandaloneBinding<T extends CoreObject> extends TypedBinding<T> {
  constructor(
    element: HTMLElement,
    protected readonly kind: new () => T,
  ) {
    super(element);
  }
}
