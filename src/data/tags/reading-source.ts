import { type Cancel, now } from '../../core/clock.js';
import type { CoreObject } from '../../core/core-object.js';
import { probe } from '../../core/probe.js';
import { asNumber, type Quality, type Reading, readingOf } from '../../core/reading.js';
import { asStale, StaleTimer } from './staleness.js';
import { type NamedState, stateNamed } from './states.js';
import type { TagEntry } from './tag-entry.js';
import type { TagSpec } from './tag-spec.js';
import type { TagStore } from './tag-store.js';

interface SourceProps {
  readonly tag?: string | undefined;
  readonly value?: unknown;
  readonly quality?: Quality;
  readonly staleAfter?: number | undefined;
}

/**
 * Pushes readings to an owner that shows them: the readings of the owner's tag or, with no tag, the
 * owner's `value`. This class applies the owner's `stale-after`. The tag applies its own
 * `stale-after`.
 */
export class ReadingSource {
  /**
   * When the owner's `value` was set. The value's age counts from this time, even while the owner is
   * off the page.
   */
  valueSetAt = now();
  #store: TagStore | undefined;
  #entry: TagEntry | undefined;
  #unsubscribe: Cancel | undefined;
  #staleTimer: StaleTimer | undefined;

  /** @param props The owner's properties, which are read anew for each reading. */
  constructor(
    readonly props: SourceProps,
    readonly onReading: (reading: Reading) => void,
  ) {}

  /** The declaration of the tag. */
  get spec(): TagSpec | undefined {
    return this.#entry?.spec;
  }

  /** Subscribes to the tag in a store. Returns whether the tag or the store is new. */
  bind(store: TagStore | undefined): boolean {
    const { tag } = this.props;
    if (this.#entry?.name === tag && this.#store === store) return false;
    this.#unbind();
    if (!store || !tag) return true;
    this.#store = store;
    this.#unsubscribe = store.watch(tag, (reading) =>
      this.#receive(reading, this.#entry!.publishedAt),
    );
    this.#entry = store.entry(tag);
    return true;
  }

  /** Pushes the current reading. `time` is the present time, if the caller has just read it. */
  send(time = now()): void {
    const { value, quality } = this.props;
    this.#receive(this.#entry?.reading ?? readingOf(value, quality, this.valueSetAt), time);
  }

  stop(): void {
    this.#unbind();
    this.#staleTimer?.stop();
  }

  #unbind(): void {
    this.#unsubscribe?.();
    this.#store = this.#entry = this.#unsubscribe = undefined;
  }

  #receive(received: Reading, time: number): void {
    const entry = this.#entry;
    const reading = (entry && probe.forced?.(this.#store!, entry.name)) ?? received;
    const arrived = entry?.arrived ?? this.valueSetAt;
    const { staleAfter } = this.props;
    if (staleAfter !== undefined) this.#staleTimer ??= new StaleTimer(() => this.send());
    const limit = reading.value === null ? undefined : staleAfter;
    const overdue = this.#staleTimer?.expect(arrived, limit, time);
    // A tag's stale reading already carries its age.
    const stale = reading.quality === 'stale' ? !entry : overdue;
    this.onReading(stale ? asStale(reading, entry?.undated ? undefined : arrived) : reading);
  }
}

/** All widgets that show one tag get the same reading object, which is reported only once. */
let lastReported: Reading | undefined;

/**
 * Converts a reading to a number. A named state becomes its code. Other text is bad, and is reported
 * on `object`.
 */
export function numericReading(
  object: CoreObject,
  input: Reading,
  states: readonly NamedState[] | undefined,
): Reading<number> {
  if (typeof input.value === 'number') return input as Reading<number>;
  const isText = typeof input.value === 'string';
  const state = isText && stateNamed(states, input.value);
  const reading = asNumber(state ? { ...input, value: state.code } : input);
  if (isText && reading.value === null && reading.message && input !== lastReported) {
    lastReported = input;
    object.report({ code: 'bad-value', message: reading.message });
  }
  return reading;
}
