import { Lazy } from '../../core/lazy.js';
import type { Part } from '../../core/part.js';
import { markAllMoved } from './reconcile.js';
import { TypedBinding } from './typed-binding.js';

/** Binds an element to a class that may be fetched on first use. Until then, another stands in. */
export abstract class LazyBinding<T extends Part> extends TypedBinding<T> {
  protected abstract readonly wanted: (new () => T) | Lazy<new () => T> | undefined;
  protected abstract readonly standIn: new () => T;

  protected get kind(): new () => T {
    const { wanted } = this;
    Lazy.onSettled ??= () =>
      markAllMoved((binding) => binding instanceof LazyBinding && binding.waiting);
    return (wanted instanceof Lazy ? wanted.use() : wanted) ?? this.standIn;
  }

  protected get waiting(): boolean {
    return this.part?.constructor === this.standIn;
  }

  protected override fit(): void {
    super.fit();
    const { wanted } = this;
    if (this.waiting && wanted instanceof Lazy) this.part?.flag('type', wanted.problem);
  }
}
