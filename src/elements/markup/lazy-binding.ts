import { Lazy } from '../../core/lazy.js';
import type { Part } from '../../core/part.js';
import { markAllMoved } from './reconcile.js';
import { TypedBinding } from './typed-binding.js';

const placeWaiting = () => markAllMoved(({ awaitsCode }) => awaitsCode);

/** Gives code that is there. Otherwise it fetches that, and then has all who wait placed anew. */
export function fetched<T>(code: Lazy<T>): T | undefined {
  return code.use(placeWaiting);
}

/** Binds an element to a class that may be fetched on first use. Until then, another stands in. */
export abstract class LazyBinding<T extends Part> extends TypedBinding<T> {
  protected abstract readonly wanted: (new () => T) | Lazy<new () => T> | undefined;
  protected abstract readonly standIn: new () => T;

  protected get kind(): new () => T {
    const { wanted } = this;
    return (wanted instanceof Lazy ? fetched(wanted) : wanted) ?? this.standIn;
  }

  override get awaitsCode(): boolean {
    return this.part?.constructor === this.standIn;
  }

  protected override fit(): void {
    super.fit();
    const { wanted } = this;
    if (this.awaitsCode && wanted instanceof Lazy) this.part?.flag('type', wanted.problem);
  }
}
