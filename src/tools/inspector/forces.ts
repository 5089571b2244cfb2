import { asByValue } from '../../core/cause.js';
import { Invalid, toNumber } from '../../core/convert.js';
import type { Drive } from '../../core/drive.js';
import { Part } from '../../core/part.js';
import { applyPending } from '../../core/pending.js';
import { differs, type Quality, type Reading, readingOf } from '../../core/reading.js';
import { conform } from '../../data/tags/tag-entry.js';
import type { TagStore } from '../../data/tags/tag-store.js';
import { Tag } from '../../data/tags/tag.js';
import { isBehavior, isNode } from './parts.js';

/** What can be forced, and the words that then mark it on the page. None of them is `good`. */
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
  /** The true reading that chains heard last. */
  readonly before: Reading;
}

/**
 * Lays made-up readings over tags. Only chains see them: stores, alarms, controls and the feedback
 * of commands go on by the truth.
 */
export class Forces {
  readonly #byStore = new Map<object, Map<string, Force>>();
  /** Above zero while what runs was set off by a forced reading, or by its coming or going. */
  #depth = 0;

  get all(): Force[] {
    return [...this.#byStore.values()].flatMap((forces) => [...forces.values()]);
  }

  find(store: object, tag: string): Force | undefined {
    return this.#byStore.get(store)?.get(tag);
  }

  /** Why no command may leave just now. */
  get refusal(): string | undefined {
    return this.#depth > 0 ? 'A forced value set this off.' : undefined;
  }

  carrying(begins: boolean): void {
    this.#depth += begins ? 1 : -1;
  }

  mutes(part: Part): boolean {
    return this.#depth > 0 || carriesForced(part);
  }

  /** Returns why not, if it can't. */
  force(store: TagStore, tag: string, text: string, quality: ForcedQuality): string | undefined {
    const before = store.get(tag);
    const given = readingOf(text.trim() ? parse(text.trim()) : before.value, quality);
    const reading = conform(given, store.spec(tag));
    if (reading.quality !== quality) return reading.message ?? 'Type a value.';
    const forces = this.#byStore.get(store) ?? new Map<string, Force>();
    const force = forces.get(tag) ?? { store, tag, reading, before };
    this.#byStore.set(store, forces.set(tag, force));
    this.#blank(force, quality);
    force.reading = { ...reading, forced: FORCED[quality] };
    this.#show(force, true);
    return undefined;
  }

  release(force: Force): void {
    const { store, tag, before } = force;
    const truth = store.get(tag);
    this.#blank(force, truth.quality);
    this.#byStore.get(store)?.delete(tag);
    // What has really changed meanwhile is news, which the page has yet to hear.
    this.#show(force, !differs(truth, before));
  }

  releaseAll(): void {
    for (const force of this.all) this.release(force);
  }

  /**
   * Shows a gap, of another quality than what follows. That has marks redrawn and filters and easing
   * start afresh, so nothing made up is blended into a true reading.
   */
  #blank(force: Force, next: Quality): void {
    const quality = next === 'no-data' ? 'bad' : 'no-data';
    force.reading = { ...readingOf(null, quality), forced: FORCED[quality] };
    this.#show(force, true);
  }

  #show({ store, tag }: Force, quiet: boolean): void {
    const entry = store.entry(tag);
    applyPending();
    this.#depth += +quiet;
    try {
      asByValue(() => {
        for (const display of [...(entry?.displays ?? [])]) entry?.tell(display);
        applyPending();
      });
    } finally {
      this.#depth -= +quiet;
    }
  }
}

/** A tag, an alarm or a source would take a forced reading for the truth. */
export function withholds({ target, name }: Drive, { forced }: Reading): boolean {
  if (!forced || !(target instanceof Part) || isNode(target) || isBehavior(target)) return false;
  // It no longer follows what it is a copy of.
  if (target instanceof Tag && name === 'value') target.cutOff();
  return true;
}

/** Goes up the chain, since a step of an author's own may pass on a reading without its mark. */
function carriesForced(part: Part | undefined): boolean {
  if (!isBehavior(part)) return false;
  const readings = [part.input, part.output, ...part.drives.map(({ reading }) => reading)];
  return readings.some((reading) => reading?.forced) || carriesForced(part.parent);
}

/** A tag with no declared type must get a number or a boolean as one. */
function parse(text: string): unknown {
  if (text === 'true' || text === 'false') return text === 'true';
  const number = toNumber(text);
  return number instanceof Invalid ? text : number;
}
