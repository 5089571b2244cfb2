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

/** A little later, so that a node that has moved, or the next material like it, finds all still there. */
function retire(entry: Entry): void {
  const wait = () => new Promise<void>((resume) => systemClock.after(0, resume));
  if (!unused.size) settleAfter(wait().then(sweep));
  unused.add(entry);
}

function sweep(): void {
  for (const entry of unused) {
    unused.delete(entry);
    if (entry.users) continue;
    if (entries.get(entry.key) === entry) entries.delete(entry.key);
    entry.value.dispose();
  }
}

/** Has some keys mean something new from now on. Those who hold the old keep it. */
export function forgetShared(test: (key: unknown) => boolean): void {
  for (const key of entries.keys()) if (test(key)) entries.delete(key);
}

/** A hold on something, such as a geometry, that all with the same key share, and the last one frees. */
export class Shared<T extends Disposable> {
  #entry: Entry<T> | undefined;

  get value(): T | undefined {
    return this.#entry?.value;
  }

  hold(key: unknown, make: () => T): T {
    const entry = (entries.get(key) ?? { key, value: make(), users: 0 }) as Entry<T>;
    entries.set(key, entry);
    entry.users++;
    this.release();
    return (this.#entry = entry).value;
  }

  release(): void {
    if (this.#entry && !--this.#entry.users) retire(this.#entry);
    this.#entry = undefined;
  }
}
