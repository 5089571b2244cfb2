import { type Cancel, now } from '../../core/clock.js';
import type { Service } from '../../core/host.js';
import { operatorInput } from '../../core/operator-input.js';
import { applyPending } from '../../core/lifecycle.js';
import { probe } from '../../core/probe.js';
import { quote } from '../../core/problem.js';
import {
  badReading,
  differs,
  NO_DATA,
  QUALITIES,
  type Quality,
  type Reading,
  readingOf,
} from '../../core/reading.js';
import type { WriteResult } from '../commands/result.js';
import { CommandTracker, type WriteOptions } from '../commands/tracker.js';
import { type Arrival, type Subscriber, TagEntry } from './tag-entry.js';
import type { TagSpec } from './tag-spec.js';

export interface SetOptions {
  readonly quality?: Quality;
  /** When the value was measured, in milliseconds since 1970. Staleness does not depend on this. */
  readonly time?: number;
}

/** Scripts also pass a `Date`, or a date as text. */
const asTime = (time: number | string | Date): number | undefined =>
  typeof time === 'number' ? time : Date.parse(String(time)) || undefined;

/** Holds the latest reading of each named value. */
export class TagStore {
  /** @internal Called when a declaration has been added, changed or removed. */
  static onDeclare?: (store: TagStore, name: string) => void;

  /** @internal */
  readonly commands = new CommandTracker(this);
  readonly #entries = new Map<string, TagEntry>();
  readonly #nameWatchers = new Set<() => void>();

  /** Gives a tag a new reading. If the tag does not exist yet, a local tag is created. */
  set(name: string, value: unknown, options: SetOptions = {}): void {
    applyPending();
    // A script may pass a quality in place of the options. That must not be ignored.
    const { quality = 'good', time } =
      typeof options === 'string' ? ({ quality: options } as SetOptions) : options;
    const currentTime = now();
    const reading = QUALITIES.includes(quality)
      ? readingOf(value, quality, time === undefined ? currentTime : asTime(time))
      : badReading(`${quote(quality)} is not one of ${QUALITIES.join(', ')}.`);
    const entry = this.#entryToSet(name);
    // A value that a script sets on a source's tag does not come from the device, so it is uncertain.
    const overridesDevice = entry.spec?.addressKey && reading.quality === 'good';
    // A stale reading that is passed as the options keeps its age.
    const { arrived } = options as Reading;
    // A tag that is set in an input handler, as during a drag, is page state and must not go stale.
    const byScript = !operatorInput.current();
    const accepted: Reading = overridesDevice ? { ...reading, quality: 'uncertain' } : reading;
    entry.set(accepted, { arrived, byScript }, currentTime);
  }

  /** @internal Gives a tag a reading from the library itself. */
  publish(name: string, reading: Reading, arrival: Arrival = {}): void {
    applyPending();
    this.#entryToSet(name).set(reading, arrival);
  }

  /** @internal Gives a tag the reading of another, with its quality and its age. */
  copy(name: string, reading: Reading): void {
    const { arrived, quality } = reading;
    this.publish(name, reading, {
      arrived,
      undated: quality === 'stale' && !arrived,
      byChain: true,
    });
  }

  get(name: string): Reading {
    applyPending();
    const entry = this.#entries.get(name);
    entry?.spec?.refresh?.();
    return entry?.reading ?? NO_DATA;
  }

  /** Calls back with the current reading, if the tag was ever set, and then with each new one. */
  subscribe(name: string, callback: Subscriber): Cancel {
    // `get` first marks the tag as stale if its timer is late.
    this.get(name);
    const entry = this.#entry(name);
    let [last, arrivals] = [NO_DATA as Reading, 0];
    const subscriber: Subscriber = (reading) => {
      const changed = differs(reading, last) || reading.range !== last.range;
      if (!entry.hasBeenSet || (!changed && arrivals === entry.arrivals)) return;
      [last, arrivals] = [reading, entry.arrivals];
      callback(reading);
    };
    const cancel = this.#addSubscriber(entry, subscriber);
    entry.resend(subscriber);
    return cancel;
  }

  /** Commands a tag to take a value: now, or not at all. */
  write(name: string, value: unknown, options: WriteOptions = {}): Promise<WriteResult> {
    return this.commands.send(name, value, options).outcome;
  }

  /** Declares a tag or, with `undefined`, removes its declaration. `<cgi-tag>` calls this. */
  declare(name: string, spec: TagSpec | undefined): void {
    const entry = this.#entry(name);
    entry.declare(spec);
    this.#dropIfUnused(entry);
    this.#namesChanged();
    TagStore.onDeclare?.(this, name);
  }

  /** The names of the declared tags that start with a prefix. */
  declared(prefix = ''): string[] {
    const names = [];
    for (const { name, spec } of this.#entries.values())
      if (spec && name.startsWith(prefix)) names.push(name);
    return names;
  }

  /** Whether a tag gets its values from a source or a formula, and takes no commands. */
  isReadOnly(name: string): boolean {
    const spec = this.spec(name);
    return !!spec?.remote && !spec.send;
  }

  /** A tag's declaration, if it has one. */
  spec(name: string): TagSpec | undefined {
    return this.#entries.get(name)?.spec;
  }

  /** Makes a tag stale until its next value, as when its link is down. */
  cutOff(name: string): void {
    this.#entries.get(name)?.cutOff();
  }

  /**
   * @internal The reading to show, which the inspector may have forced. Nothing that decides or commands
   * may use this.
   */
  shown(name: string): Reading {
    return probe.forced?.(this, name) ?? this.get(name);
  }

  /** @internal Like `subscribe`, for any change to the reading or the declaration. */
  watch(name: string, subscriber: Subscriber): Cancel {
    const entry = this.#entry(name);
    entry.displays.add(subscriber);
    return this.#addSubscriber(entry, subscriber);
  }

  /** @internal */
  arrived(name: string): number {
    return this.#entries.get(name)?.arrived ?? 0;
  }

  /** @internal */
  entry(name: string): TagEntry | undefined {
    return this.#entries.get(name);
  }

  /** @internal */
  names(): string[] {
    return [...this.#entries.keys()];
  }

  /** Calls back when a tag is first set, or a declaration is added, changed or removed. The callback must defer its work. */
  watchNames(callback: () => void): Cancel {
    this.#nameWatchers.add(callback);
    return () => this.#nameWatchers.delete(callback);
  }

  /** @internal How many readings a tag has been given. */
  arrivals(name: string): number {
    return this.#entries.get(name)?.arrivals ?? 0;
  }

  #addSubscriber(entry: TagEntry, subscriber: Subscriber): Cancel {
    entry.subscribers.add(subscriber);
    return () => {
      entry.displays.delete(subscriber);
      if (entry.subscribers.delete(subscriber)) this.#dropIfUnused(entry);
    };
  }

  #entry(name: string): TagEntry {
    let entry = this.#entries.get(name);
    if (entry) return entry;
    entry = new TagEntry(name);
    this.#entries.set(name, entry);
    return entry;
  }

  #entryToSet(name: string): TagEntry {
    const entry = this.#entry(name);
    if (!entry.hasBeenSet && !entry.spec) this.#namesChanged();
    return entry;
  }

  #namesChanged(): void {
    for (const watcher of this.#nameWatchers) watcher();
  }

  #dropIfUnused(entry: TagEntry): void {
    if (entry.unused) this.#entries.delete(entry.name);
  }
}

/** The page's tag store. */
export const tags = new TagStore();

/** Finds the store that applies to a behavior: `this.service(tagService)`. */
export const tagService: Service<TagStore> = { fallback: tags };
