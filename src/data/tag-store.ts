import { byValue } from '../core/cause.js';
import type { Cancel } from '../core/clock.js';
import type { Host, Service } from '../core/host.js';
import { tellPage } from '../core/news.js';
import { applyPending } from '../core/pending.js';
import { probe } from '../core/probe.js';
import { quote } from '../core/problem.js';
import {
  badReading,
  differs,
  NO_DATA,
  QUALITIES,
  type Quality,
  type Reading,
  readingOf,
} from '../core/reading.js';
import { carryDepth } from '../core/reentry.js';
import { type CommandRecord, refused, type WriteResult } from './command.js';
import { type Subscriber, TagEntry } from './tag-entry.js';
import type { Haste, TagSpec } from './tag-spec.js';

export interface SetOptions {
  readonly quality?: Quality;
  /** When it was measured, in milliseconds since 1970. Staleness does not depend on it. */
  readonly time?: number;
  /** @internal For a reading that is no news: when it first arrived. */
  readonly arrived?: number;
  /** @internal True if it comes from what declares the tag. */
  readonly own?: boolean;
}

interface WriteOptions {
  /** Where the page hears of its end, if not at the tag. */
  readonly origin?: Host | undefined;
  /** Why the caller may not write. It is refused, and on record like any other. */
  readonly refusal?: string | undefined;
  readonly haste?: Haste | undefined;
  /** The declaration to go by, if not the current one. */
  readonly via?: TagSpec | undefined;
}

/** Scripts also hand over a date, or its text. */
const asTime = (time: number | string | Date): number | undefined =>
  typeof time === 'number' ? time : Date.parse(String(time)) || undefined;

/** Holds the latest reading of each named value. */
export class TagStore {
  /** @internal Told when a declaration has come, changed or gone. */
  static onDeclare?: (store: TagStore, name: string) => void;

  readonly #entries = new Map<string, TagEntry>();

  /** Gives a tag a new reading. A tag that does not exist yet is made, as a local one. */
  set(name: string, value: unknown, options: SetOptions = {}): void {
    applyPending();
    // A bare quality in place of the options must not pass for good.
    const {
      quality = 'good',
      time,
      arrived,
      own,
    } = typeof options === 'string' ? ({ quality: options } as SetOptions) : options;
    const reading = QUALITIES.includes(quality)
      ? readingOf(value, quality, time === undefined ? time : asTime(time))
      : badReading(`${quote(quality)} is not one of ${QUALITIES.join(', ')}.`);
    const entry = this.#entry(name);
    // A script's word is not the device's.
    const hearsay = entry.spec?.place && !own && reading.quality === 'good';
    entry.set(hearsay ? { ...reading, quality: 'uncertain' } : reading, arrived);
  }

  get(name: string): Reading {
    applyPending();
    return this.#entries.get(name)?.reading ?? NO_DATA;
  }

  /** Calls back with the current reading, if the tag was ever set, and then with each new one. */
  subscribe(name: string, callback: Subscriber): Cancel {
    // Reading it first brings it up to date.
    this.get(name);
    const entry = this.#entry(name);
    let [heard, arrivals] = [NO_DATA as Reading, 0];
    const subscriber: Subscriber = (reading) => {
      const changed = differs(reading, heard) || reading.range !== heard.range;
      if (!entry.hasBeenSet || (!changed && arrivals === entry.arrivals)) return;
      [heard, arrivals] = [reading, entry.arrivals];
      callback(reading);
    };
    const cancel = this.#join(entry, subscriber);
    entry.tell(subscriber);
    return cancel;
  }

  /** Commands a tag to take a value: now, or not at all. */
  async write(name: string, value: unknown, options: WriteOptions = {}): Promise<WriteResult> {
    // What is pending may be the removal of the source that must carry a release.
    if (options.haste !== 'release') applyPending();
    const entry = this.#entries.get(name);
    const { value: oldValue, quality: oldQuality } = entry?.reading ?? NO_DATA;
    const { remote = false, host } = entry?.spec ?? {};
    const wanted = readingOf(value);
    const reading = entry?.conform(wanted) ?? wanted;
    const newValue = reading.value ?? value;
    const given = { tag: name, oldValue, oldQuality, newValue, remote, time: Date.now() };
    const { origin = host, refusal = probe.refusal?.(options.haste) } = options;
    // To note a value, or the end of a command, in a local tag is no command in its turn.
    const noted = byValue.depth > 0 && !remote;
    const nested = carryDepth();
    const outcome = refusal ? refused(refusal) : this.#command(name, reading, options);
    const result = await outcome;
    const tell = () => tellPage('command', { ...given, ...result } satisfies CommandRecord, origin);
    // Without this, a listener that answers a refusal with another write would hang the page.
    if (outcome instanceof Promise) tell();
    else if (!noted) nested(tell, () => entry?.reportCycle());
    return result;
  }

  /** Says what a tag is, or with `undefined` takes that back. `<cgi-tag>` calls this. */
  declare(name: string, spec: TagSpec | undefined): void {
    const entry = this.#entry(name);
    entry.declare(spec);
    this.#dropIfUnused(entry);
    TagStore.onDeclare?.(this, name);
  }

  /** A tag's declaration, if it has one. */
  spec(name: string): TagSpec | undefined {
    return this.#entries.get(name)?.spec;
  }

  /** Makes a tag stale until its next value, as when its link is down. */
  cutOff(name: string): void {
    this.#entries.get(name)?.cutOff();
  }

  /** @internal What a chain shows of a tag. Nothing that decides or commands may go by this. */
  shown(name: string): Reading {
    return probe.forced?.(this, name) ?? this.get(name);
  }

  /** @internal Like `subscribe`, for any change to the reading or the declaration. */
  watch(name: string, subscriber: Subscriber): Cancel {
    const entry = this.#entry(name);
    entry.displays.add(subscriber);
    return this.#join(entry, subscriber);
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

  /** @internal How many readings it has been given. */
  arrivals(name: string): number {
    return this.#entries.get(name)?.arrivals ?? 0;
  }

  /** @internal Whether its latest reading was news when it came. */
  isLive(name: string): boolean {
    return !!this.#entries.get(name)?.live;
  }

  #join(entry: TagEntry, subscriber: Subscriber): Cancel {
    entry.subscribers.add(subscriber);
    return () => {
      entry.displays.delete(subscriber);
      if (entry.subscribers.delete(subscriber)) this.#dropIfUnused(entry);
    };
  }

  #command(
    name: string,
    { value, message }: Reading,
    { haste, via }: WriteOptions,
  ): WriteResult | Promise<WriteResult> {
    const entry = this.#entries.get(name);
    if (!entry?.spec && !entry?.hasBeenSet) return refused(`There is no tag ${quote(name)}.`);
    const { remote, send, min = -Infinity, max = Infinity, ...spec } = via ?? entry.spec ?? {};
    if (remote && !send) return refused(`The tag ${quote(name)} is read-only.`);
    if (value === null) return refused(message ?? 'There is no value to write.');
    const { writeMin = Math.min(min, max), writeMax = Math.max(min, max) } = spec;
    if (typeof value === 'number' && (value < writeMin || value > writeMax)) {
      return refused(`${value} is outside the limits.`);
    }
    if (send) return send(value, haste);
    this.set(name, value);
    return { status: 'confirmed' };
  }

  #entry(name: string): TagEntry {
    let entry = this.#entries.get(name);
    if (!entry) this.#entries.set(name, (entry = new TagEntry(name)));
    return entry;
  }

  #dropIfUnused(entry: TagEntry): void {
    if (entry.unused) this.#entries.delete(entry.name);
  }
}

/** The page's tag store. */
export const tags = new TagStore();

/** Finds the store that applies to a behavior: `this.service(tagService)`. */
export const tagService: Service<TagStore> = { fallback: tags };
