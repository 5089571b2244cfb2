import { systemClock } from '../../core/clock.js';
import { settleAfter } from '../../core/settled.js';

interface Disposable {
  dispose(): void;
}

interface Entry<T extends Disposable = Disposable> {
  readonly key: unknown;
  readonly value: T;
  users: number;
}

const entries = new Map<unknown, Entry>();
const unused = new Set<Entry>();

/**
 * Frees an entry after a delay, so that a node that has moved, or the next equal material, can
 * still reuse the entry.
 */
function scheduleDisposal(entry: Entry): void {
  const wait = () => new Promise<void>((resume) => systemClock.after(0, resume));
  if (!unused.size) settleAfter(wait().then(disposeUnused));
  unused.add(entry);
}

function disposeUnused(): void {
  for (const entry of unused) {
    unused.delete(entry);
    if (entry.users) continue;
    if (entries.get(entry.key) === entry) entries.delete(entry.key);
    entry.value.dispose();
  }
}

/**
 * Removes keys from the cache. Current users keep the old values, and later users get new values.
 */
export function evictShared(test: (key: unknown) => boolean): void {
  for (const key of entries.keys()) if (test(key)) entries.delete(key);
}

/**
 * A counted reference to a cached resource, such as a geometry. Users of the same key share the
 * resource, and the last release disposes it.
 */
export class Shared<T extends Disposable> {
  #entry: Entry<T> | undefined;

  get value(): T | undefined {
    return this.#entry?.value;
  }

  acquire(key: unknown, make: () => T): T {
    const entry = (entries.get(key) ?? { key, value: make(), users: 0 }) as Entry<T>;
    entries.set(key, entry);
    entry.users++;
    this.release();
    this.#entry = entry;
    return entry.value;
  }

  release(): void {
    const entry = this.#entry;
    if (!entry) return;
    this.#entry = undefined;
    entry.users--;
    if (!entry.users) scheduleDisposal(entry);
  }
}
