import { now } from '../core/clock.js';
import { toBoolean, toNumber } from '../core/convert.js';
import { quote } from '../core/problem.js';
import { badReading, convertReading, NO_DATA, type Reading, withRange } from '../core/reading.js';
import { MAX_REENTRY, reentrant } from '../core/reentry.js';
import { asStale, Freshness } from './freshness.js';
import type { TagSpec } from './tag-spec.js';

export type Subscriber = (reading: Reading) => void;

/** One tag in a store: what arrived last, and the reading that its declaration makes of that. */
export class TagEntry {
  readonly subscribers = new Set<Subscriber>();
  spec: TagSpec | undefined;
  #given: Reading = NO_DATA;
  #reading: Reading = NO_DATA;
  #cutOff = false;
  readonly #freshness = new Freshness(() => this.#publish());

  constructor(readonly name: string) {}

  get reading(): Reading {
    // A hidden tab's timers can be a minute late.
    const late = this.#reading.value !== null && this.#reading.quality !== 'stale';
    if (late && this.#freshness.overdue) this.#publish();
    return this.#reading;
  }

  get arrived(): number {
    return this.#freshness.arrived;
  }

  get hasBeenSet(): boolean {
    return this.#given !== NO_DATA;
  }

  get unused(): boolean {
    return !this.hasBeenSet && !this.spec && !this.subscribers.size;
  }

  set(reading: Reading): void {
    this.#given = reading;
    this.#cutOff = false;
    this.#freshness.expect(now(), this.spec?.staleAfter);
    this.#publish();
  }

  declare(spec: TagSpec | undefined): void {
    // With its declaration goes whatever would have noticed that the value is old.
    if (!spec && (this.spec?.remote || Number.isFinite(this.spec?.staleAfter))) this.#cutOff = true;
    this.spec = spec;
    if (this.hasBeenSet) this.#freshness.expect(this.arrived, spec?.staleAfter);
    this.#publish();
  }

  cutOff(): void {
    if (this.#cutOff) return;
    this.#cutOff = true;
    this.#freshness.stop();
    this.#publish();
  }

  /** The reading in the declared type, marked if it is outside the declared range. */
  conform(reading: Reading): Reading {
    const { spec } = this;
    if (!spec) return reading;
    if (spec.fault) return badReading(spec.fault);
    const { min, max } = spec;
    const type = spec.type ?? (min === undefined && max === undefined ? undefined : 'number');
    if (type === 'boolean') return convertReading(reading, toBoolean);
    if (type === 'string' && reading.value !== null)
      return { ...reading, value: `${reading.value}` };
    if (type !== 'number') return reading;
    return withRange(convertReading(reading, toNumber), min ?? -Infinity, max ?? Infinity);
  }

  #publish(): void {
    let reading = this.conform(this.#given);
    if (reading.message && typeof this.#given.value === 'string') {
      this.spec?.onMisfit?.(reading.message);
    }
    if (this.#cutOff || this.#freshness.overdue) reading = asStale(reading, this.arrived);
    this.#reading = reading;
    if (this.subscribers.size) reentrant(this.#notify, this.#reportCycle);
  }

  readonly #notify = (): void => {
    const reading = this.#reading;
    for (const subscriber of [...this.subscribers]) {
      // A subscriber set a newer value, which all have heard. An older one must not follow it.
      if (this.#reading !== reading) return;
      if (this.subscribers.has(subscriber)) this.tell(subscriber);
    }
  };

  tell(subscriber: Subscriber): void {
    try {
      subscriber(this.#reading);
    } catch (error) {
      console.error(`cgi-elements: a subscriber to the tag ${quote(this.name)} threw.`, error);
    }
  }

  readonly #reportCycle = (): void => {
    const message = `setting the tag ${quote(this.name)} led to changes ${MAX_REENTRY} deep.`;
    console.error(`cgi-elements: ${message} Break the cycle.`);
  };
}
