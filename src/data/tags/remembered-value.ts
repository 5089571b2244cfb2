import type { Cancel } from '../../core/clock.js';
import { automaticCause } from '../../core/operator-input.js';
import { isHealthy, type Reading, readingOf } from '../../core/reading.js';
import { toDeclaredType } from './tag-entry.js';
import { isWithinLimits } from './tag-spec.js';
import type { TagStore } from './tag-store.js';

/** Raise this for a change that older code would misread, and keep reading the earlier versions. */
const FORMAT_VERSION = 1;

/** The browser's storage, and the address that identifies the page. */
export interface PageStorage {
  readonly items: {
    getItem(key: string): string | null;
    setItem(key: string, value: string): void;
    removeItem(key: string): void;
  };
  readonly page: string;
}

/** The markup layer sets `open`, which throws where storage is blocked. */
export const pageStorage: { open?(): PageStorage } = {};

/** Storage may be blocked, full or corrupt. The tag then works as if it were not remembered. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Keeps the value of one local tag in the browser. */
export class RememberedValue {
  readonly #storage = attempt(() => pageStorage.open?.());
  readonly #key: string;
  #cancel: Cancel | undefined;

  /** @param scope Pages with the same scope share the value. By default, the value belongs to one page. */
  constructor(
    readonly store: TagStore,
    readonly name: string,
    readonly scope: string | undefined,
  ) {
    const owner = scope === undefined ? ['page', this.#storage?.page] : ['scope', scope];
    this.#key = `cgi-elements:tag:${JSON.stringify([...owner, name])}`;
  }

  get isAvailable(): boolean {
    return !!this.#storage;
  }

  /** The stored value, if the tag as it is declared now would accept it. */
  read(): Reading | undefined {
    const spec = this.store.spec(this.name);
    const stored = attempt(
      () => JSON.parse(this.#storage!.items.getItem(this.#key)!) as Record<string, unknown> | null,
    );
    if (!spec || stored?.version !== FORMAT_VERSION || stored.unit !== spec.unit) return undefined;
    const reading = toDeclaredType(readingOf(stored.value), spec);
    return isHealthy(reading) && isWithinLimits(reading.value!, spec) ? reading : undefined;
  }

  /** Stores each value from now on. The present value is not stored, so the author can still change the default. */
  start(): void {
    const { store, name } = this;
    let arrivals = store.arrivals(name);
    this.#cancel = store.watch(name, (reading) => {
      if (arrivals === store.arrivals(name)) return;
      arrivals = store.arrivals(name);
      attempt(() => this.#write(reading));
    });
  }

  stop(): void {
    this.#cancel?.();
  }

  /** A value that follows a device would come back looking current, so only the page's own state is stored. */
  #write(reading: Reading): void {
    const { items } = this.#storage!;
    const { isFed, spec } = this.store.entry(this.name)!;
    // The old value goes first, so that it cannot come back if the storage is too full for the new one.
    items.removeItem(this.#key);
    if (isFed || automaticCause.depth || !isHealthy(reading)) return;
    const stored = { version: FORMAT_VERSION, value: reading.value, unit: spec?.unit };
    items.setItem(this.#key, JSON.stringify(stored));
  }
}
