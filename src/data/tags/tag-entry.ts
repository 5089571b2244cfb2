import { now } from '../../core/clock.js';
import { toBoolean, toNumber } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import {
  badReading,
  convertReading,
  differs,
  NO_DATA,
  type Reading,
  withRange,
} from '../../core/reading.js';
import { repairAfterOverflow, MAX_REENTRY, reentrant } from '../../core/reentry.js';
import { asStale, UpdateRate, StaleTimer } from './staleness.js';
import { orphanedSpec, type TagSpec } from './tag-spec.js';

export type Subscriber = (reading: Reading) => void;

/** How a reading came to its tag. */
export interface Arrival {
  /** For a reading that is not new: when it first arrived. */
  readonly arrived?: number | undefined;
  /** True for a retained reading whose age is unknown. */
  readonly undated?: boolean | undefined;
  /** True if a device sent the reading as a part of its whole state, and not because of an event. */
  readonly isSnapshot?: boolean | undefined;
  /** Whether the reading can confirm a command. By default, a new reading can. */
  readonly live?: boolean | undefined;
  /**
   * True if a script set the reading outside an input handler. The script may then be updating the tag
   * from a device.
   */
  readonly byScript?: boolean | undefined;
  /** True if a chain keeps the tag up to date. That ends when the tag's declaration is removed. */
  readonly byChain?: boolean | undefined;
}

/**
 * A little above the general limit, so that a behavior in the cycle reports the cycle first, on its
 * own element.
 */
const MAX_DEPTH = MAX_REENTRY + 8;

/** One tag in a store: the last value that arrived, and the reading that results from the tag's declaration. */
export class TagEntry {
  readonly subscribers = new Set<Subscriber>();
  /** The subscribers that only show the tag. They get the last value even when a cycle of changes is cut short. */
  readonly displays = new Set<Subscriber>();
  spec: TagSpec | undefined;
  /** How many readings the tag has been given. */
  arrivals = 0;
  /** How many of those were new messages, and not values that were retained or sent again. */
  messages = 0;
  /** False if the latest reading was retained or repeated, and so cannot confirm a command. */
  live = false;
  /** True if the latest reading is a retained one whose age is unknown. */
  undated = false;
  /** The reading before the last change of value or quality, and when that change came. */
  previous: Reading = NO_DATA;
  changedAt = -Infinity;
  /** When the subscribers were last called. Subscribers use this instead of reading the clock again. */
  publishedAt = 0;
  #updateRate: UpdateRate | undefined;
  #received: Reading = NO_DATA;
  #reading: Reading = NO_DATA;
  #cutOff = false;
  #byChain = false;
  /** True once the declaration has been removed. Nothing then keeps the value up to date, so it is stale. */
  #orphaned = false;
  readonly #staleTimer = new StaleTimer(() => this.#publish());

  constructor(readonly name: string) {}

  get reading(): Reading {
    // A hidden tab's timers can be a minute late.
    const mayBeOverdue = this.#reading.value !== null && this.#reading.quality !== 'stale';
    if (mayBeOverdue && this.#staleTimer.overdue) this.#publish();
    return this.#reading;
  }

  get arrived(): number {
    return this.#staleTimer.arrived;
  }

  get hasBeenSet(): boolean {
    return this.arrivals > 0;
  }

  /** Whether a chain, or a script at a steady rate, supplies the values. */
  get isFed(): boolean {
    return this.#byChain || this.#updateRate?.staleAfter !== undefined;
  }

  get unused(): boolean {
    return !this.hasBeenSet && !this.spec && !this.subscribers.size;
  }

  set(
    reading: Reading,
    { arrived, undated = false, live, isSnapshot, byScript, byChain = false }: Arrival,
    time = now(),
  ): void {
    if (this.#orphaned) this.spec = undefined;
    // Many servers send the last value again to a client that has reconnected.
    const isResent = this.#cutOff && reading.value === this.#received.value;
    if (arrived === undefined && !isSnapshot && !isResent) this.messages++;
    this.#received = reading;
    this.undated = undated;
    this.#byChain = byChain;
    this.arrivals++;
    this.live = live ?? arrived === undefined;
    this.#cutOff = this.#orphaned = false;
    this.#updateRate = byScript ? (this.#updateRate ?? new UpdateRate()) : undefined;
    this.#updateRate?.recordArrival(arrived ?? time);
    const limit = this.spec?.staleAfter ?? this.#updateRate?.staleAfter;
    this.#publish(this.#staleTimer.expect(arrived ?? time, limit, time), time);
  }

  declare(spec: TagSpec | undefined): void {
    const former = this.spec;
    if (spec?.remote && !former?.remote) this.#received = NO_DATA;
    const couldGoStale = former?.remote || this.#byChain || Number.isFinite(former?.staleAfter);
    this.#orphaned = !spec && this.hasBeenSet && couldGoStale;
    if (this.#orphaned && former?.remote) this.#cutOff = true;
    this.spec = this.#orphaned ? orphanedSpec(former) : spec;
    if (this.hasBeenSet)
      this.#staleTimer.expect(this.arrived, spec?.staleAfter ?? this.#updateRate?.staleAfter);
    this.#publish();
  }

  cutOff(): void {
    if (this.#cutOff) return;
    this.#cutOff = true;
    this.#staleTimer.stop();
    this.#publish();
  }

  #publish(overdue = this.#staleTimer.overdue, time = now()): void {
    let reading = toDeclaredType(this.#received, this.spec);
    if (reading.value === null && reading.message && typeof this.#received.value === 'string') {
      this.spec?.onTypeMismatch?.(reading.message);
    }
    const isStale = this.#cutOff || this.#orphaned || reading.quality === 'stale';
    if (isStale || overdue) reading = asStale(reading, this.undated ? undefined : this.arrived);
    if (differs(reading, this.#reading)) {
      this.previous = this.#reading;
      this.changedAt = time;
    }
    this.#reading = reading;
    this.publishedAt = time;
    if (this.subscribers.size) reentrant(this.#notify, this.reportCycle, MAX_DEPTH);
    repairAfterOverflow(this.#resendToDisplays);
  }

  readonly #resendToDisplays = (): void => this.displays.forEach((display) => this.resend(display));

  readonly #notify = (): void => {
    const reading = this.#reading;
    for (const subscriber of [...this.subscribers]) {
      // A subscriber has set a newer value, which all have received. The older value must not follow it.
      if (this.#reading !== reading) return;
      if (this.subscribers.has(subscriber)) this.#send(subscriber);
    }
  };

  /** Sends the current reading to one subscriber. */
  resend(subscriber: Subscriber): void {
    this.publishedAt = now();
    this.#send(subscriber);
  }

  #send(subscriber: Subscriber): void {
    try {
      subscriber(this.#reading);
    } catch (error) {
      console.error(`cgi-elements: a subscriber to the tag ${quote(this.name)} threw.`, error);
    }
  }

  readonly reportCycle = (): void => {
    const message = `setting the tag ${quote(this.name)} led to changes ${MAX_REENTRY} deep.`;
    console.error(`cgi-elements: ${message} Break the cycle.`);
  };
}

/** Converts a reading to a tag's declared type, and marks a value that is outside the declared range. */
export function toDeclaredType(reading: Reading, spec: TagSpec | undefined): Reading {
  if (!spec) return reading;
  if (spec.fault) return badReading(spec.fault);
  if (spec.convert) return convertReading(reading, spec.convert);
  const { min, max } = spec;
  const bound = min ?? max ?? spec.writeMin ?? spec.writeMax;
  const type = spec.type ?? (bound === undefined ? undefined : 'number');
  if (type === 'boolean') return convertReading(reading, toBoolean);
  if (type === 'string' && reading.value !== null) return { ...reading, value: `${reading.value}` };
  if (type !== 'number') return reading;
  const number = convertReading(reading, toNumber);
  // A copied value that was out of range in its original tag stays marked.
  return number.range ? number : withRange(number, min ?? -Infinity, max ?? Infinity);
}
