import { runAsAutomatic } from '../../core/operator-input.js';
import { Invalid, toNumber } from '../../core/convert.js';
import type { PropertyWriter } from '../../core/property-writer.js';
import { CoreObject } from '../../core/core-object.js';
import { applyPending } from '../../core/lifecycle.js';
import { differs, type Quality, type Reading, readingOf } from '../../core/reading.js';
import { conform } from '../../data/tags/tag-entry.js';
import type { TagStore } from '../../data/tags/tag-store.js';
import { Tag } from '../../data/tags/tag.js';
import { isBehavior, isNode } from './objects.js';

/** The qualities that can be forced, each with its label on the page. A forced reading is never `good`. */
const FORCED = {
  uncertain: 'Forced',
  stale: 'Forced stale',
  bad: 'Forced bad',
  'no-data': 'Forced no data',
} as const satisfies Partial<Record<Quality, string>>;

export type ForcedQuality = keyof typeof FORCED;

export interface Force {
  readonly store: TagStore;
  readonly tag: string;
  reading: Reading;
  /** The last true reading that chains received. */
  readonly before: Reading;
}

/**
 * Overrides the readings of tags for display. Only chains see a forced reading. Tag stores, alarms,
 * controls and the feedback of commands still use the true one.
 */
export class Forces {
  readonly #byStore = new Map<object, Map<string, Force>>();
  /** Above zero while the running code was triggered by a forced reading, or by its start or end. */
  #depth = 0;

  get all(): Force[] {
    return [...this.#byStore.values()].flatMap((forces) => [...forces.values()]);
  }

  find(store: object, tag: string): Force | undefined {
    return this.#byStore.get(store)?.get(tag);
  }

  /** Why no command may be sent at this moment, if that is so. */
  get refusal(): string | undefined {
    return this.#depth > 0 ? 'A forced value set this off.' : undefined;
  }

  carrying(begins: boolean): void {
    this.#depth += begins ? 1 : -1;
  }

  mutes(object: CoreObject): boolean {
    return this.#depth > 0 || carriesForced(object);
  }

  /** Returns an error message if the input is not valid. */
  force(store: TagStore, tag: string, text: string, quality: ForcedQuality): string | undefined {
    const before = store.get(tag);
    const given = readingOf(text.trim() ? parse(text.trim()) : before.value, quality);
    const reading = conform(given, store.spec(tag));
    if (reading.quality !== quality) return reading.message ?? 'Type a value.';
    const forces = this.#byStore.get(store) ?? new Map<string, Force>();
    const force = forces.get(tag) ?? { store, tag, reading, before };
    this.#byStore.set(store, forces.set(tag, force));
    this.#pushGap(force, quality);
    force.reading = { ...reading, forced: FORCED[quality] };
    this.#push(force, true);
    return undefined;
  }

  release(force: Force): void {
    const { store, tag, before } = force;
    const actual = store.get(tag);
    this.#pushGap(force, actual.quality);
    this.#byStore.get(store)?.delete(tag);
    // If the true reading has changed meanwhile, chains must still send their events for that change.
    this.#push(force, !differs(actual, before));
  }

  releaseAll(): void {
    for (const force of this.all) this.release(force);
  }

  /**
   * Pushes an empty reading whose quality differs from the next one. That redraws the status marks and
   * resets filters and easing, so that a forced value is never blended into a true one.
   */
  #pushGap(force: Force, next: Quality): void {
    const quality = next === 'no-data' ? 'bad' : 'no-data';
    force.reading = { ...readingOf(null, quality), forced: FORCED[quality] };
    this.#push(force, true);
  }

  #push({ store, tag }: Force, quiet: boolean): void {
    const entry = store.entry(tag);
    applyPending();
    this.#depth += +quiet;
    try {
      runAsAutomatic(() => {
        for (const display of [...(entry?.displays ?? [])]) entry?.tell(display);
        applyPending();
      });
    } finally {
      this.#depth -= +quiet;
    }
  }
}

/** Whether a chain must not write a forced reading to its target: a tag, an alarm or a source would treat it as true. */
export function withholds({ target, name }: PropertyWriter, { forced }: Reading): boolean {
  if (!forced || !(target instanceof CoreObject) || isNode(target) || isBehavior(target))
    return false;
  // The tag no longer follows its input, so it becomes stale.
  if (target instanceof Tag && name === 'value') target.cutOff();
  return true;
}

/** Also checks earlier steps, because a custom step may pass a reading on without its `forced` field. */
function carriesForced(object: CoreObject | undefined): boolean {
  if (!isBehavior(object)) return false;
  const readings = [object.input, object.output, ...object.writers.map(({ reading }) => reading)];
  return readings.some((reading) => reading?.forced) || carriesForced(object.parent);
}

/** A tag with no declared type must get a number or a boolean as one. */
function parse(text: string): unknown {
  if (text === 'true' || text === 'false') return text === 'true';
  const number = toNumber(text);
  return number instanceof Invalid ? text : number;
}
