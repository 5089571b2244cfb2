import { runAsAutomatic } from '../../core/operator-input.js';
import { Invalid, toNumber } from '../../core/convert.js';
import type { PropertyWriter } from '../../core/property-writer.js';
import { CoreObject } from '../../core/core-object.js';
import { applyPending } from '../../core/lifecycle.js';
import { differs, type Quality, type Reading, readingOf } from '../../core/reading.js';
import { toDeclaredType } from '../../data/tags/tag-entry.js';
import type { TagStore } from '../../data/tags/tag-store.js';
import { Tag } from '../../data/tags/tag.js';
import { isBehavior, isNode } from './objects.js';

/** The qualities that can be forced, each with its label on the page. A forced reading is never `good`. */
const FORCED_LABELS = {
  uncertain: 'Forced',
  stale: 'Forced stale',
  bad: 'Forced bad',
  'no-data': 'Forced no data',
} as const satisfies Partial<Record<Quality, string>>;

export type ForcedQuality = keyof typeof FORCED_LABELS;

export interface Force {
  readonly store: TagStore;
  readonly tag: string;
  reading: Reading;
  /** The last real reading that chains received. */
  readonly before: Reading;
}

/**
 * Overrides the readings of tags for display. Only chains see a forced reading. Tag stores, alarms,
 * controls and the feedback of commands still use the real reading.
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

  /** The reason why no command may be sent now, if there is one. */
  get refusal(): string | undefined {
    return this.#depth > 0 ? 'A forced value set this off.' : undefined;
  }

  carrying(begins: boolean): void {
    this.#depth += begins ? 1 : -1;
  }

  mutes(object: CoreObject): boolean {
    return this.#depth > 0 || hasForcedReading(object);
  }

  /** Returns an error message if the input is not valid. */
  force(store: TagStore, tag: string, text: string, quality: ForcedQuality): string | undefined {
    const before = store.get(tag);
    const entered = readingOf(text.trim() ? parseValue(text.trim()) : before.value, quality);
    const reading = toDeclaredType(entered, store.spec(tag));
    if (reading.quality !== quality) return reading.message ?? 'Type a value.';
    const forces = this.#byStore.get(store) ?? new Map<string, Force>();
    const force = forces.get(tag) ?? { store, tag, reading, before };
    forces.set(tag, force);
    this.#byStore.set(store, forces);
    this.#showEmptyReading(force, quality);
    force.reading = { ...reading, forced: FORCED_LABELS[quality] };
    this.#updateDisplays(force, true);
    return undefined;
  }

  release(force: Force): void {
    const { store, tag, before } = force;
    const actual = store.get(tag);
    this.#showEmptyReading(force, actual.quality);
    this.#byStore.get(store)?.delete(tag);
    // If the real reading has changed meanwhile, chains must still send their events for that
    // change.
    this.#updateDisplays(force, !differs(actual, before));
  }

  releaseAll(): void {
    for (const force of this.all) this.release(force);
  }

  /**
   * Shows an empty reading whose quality differs from that of the next reading. That redraws the
   * status marks and resets filters and easing, so that a forced value is never blended into a real
   * value.
   */
  #showEmptyReading(force: Force, next: Quality): void {
    const quality = next === 'no-data' ? 'bad' : 'no-data';
    force.reading = { ...readingOf(null, quality), forced: FORCED_LABELS[quality] };
    this.#updateDisplays(force, true);
  }

  #updateDisplays({ store, tag }: Force, muteEvents: boolean): void {
    const entry = store.entry(tag);
    applyPending();
    if (muteEvents) this.#depth++;
    try {
      runAsAutomatic(() => {
        for (const display of [...(entry?.displays ?? [])]) entry?.resend(display);
        applyPending();
      });
    } finally {
      if (muteEvents) this.#depth--;
    }
  }
}

/**
 * Whether a chain must not write a forced reading to its target: a tag, an alarm or a source would
 * treat the reading as real.
 */
export function withholds({ target, name }: PropertyWriter, { forced }: Reading): boolean {
  if (!forced || !(target instanceof CoreObject) || isNode(target) || isBehavior(target))
    return false;
  // The tag no longer follows its input, so it becomes stale.
  if (target instanceof Tag && name === 'value') target.cutOff();
  return true;
}

/** Also checks earlier steps, because a custom step may pass a reading on without its `forced` field. */
function hasForcedReading(object: CoreObject | undefined): boolean {
  if (!isBehavior(object)) return false;
  const readings = [object.input, object.output, ...object.writers.map(({ reading }) => reading)];
  return readings.some((reading) => reading?.forced) || hasForcedReading(object.parent);
}

/**
 * Converts text to a number or a boolean where possible, because a tag with no declared type
 * converts nothing.
 */
function parseValue(text: string): unknown {
  if (text === 'true' || text === 'false') return text === 'true';
  const number = toNumber(text);
  return number instanceof Invalid ? text : number;
}
