import { type Cancel, now, Timer } from '../../core/clock.js';
import { toBoolean, toDuration } from '../../core/convert.js';
import type { Host } from '../../core/host.js';
import {
  asNumber,
  convertReading,
  NO_DATA,
  type Quality,
  type Reading,
  type Value,
  worst,
} from '../../core/reading.js';
import { type Localizable } from '../../i18n/message.js';
import { feedbackFrom } from '../commands/feedback.js';
import { refused, type WriteResult } from '../commands/result.js';
import type { TrackedCommand } from '../commands/tracked-command.js';
import { afterTagUpdates } from '../tags/batch-updates.js';
import { isSame } from '../tags/states.js';
import type { Limit } from '../tags/tag-spec.js';
import type { TagStore } from '../tags/tag-store.js';
import type { RuleProps } from './alarm-rule.js';
import { DelayedCondition } from './delayed-condition.js';

/** The priorities, with the most urgent first. */
export const PRIORITIES = ['critical', 'high', 'medium', 'low'] as const;

/** The seven states of ISA-18.2. `returned` is back to normal, but not acknowledged. */
export type AlarmState =
  | 'normal'
  | 'unacknowledged'
  | 'acknowledged'
  | 'returned'
  | 'shelved'
  | 'suppressed'
  | 'out-of-service';

/** Everything that markup declares about one alarm. */
export interface Definition extends Partial<Omit<RuleProps, 'limit'>> {
  readonly tag: string;
  readonly limit?: Limit | undefined;
  readonly threshold?: number | undefined;
  /** True if the rule has a mistake. The alarm can still be raised, but its quality is always bad. */
  readonly faulty?: boolean;
  /** True for a placeholder that stands for a tag's alarms in a view that has never been opened. */
  readonly isUnopened?: boolean;
  /** True if a `<cgi-alarm>` declares the alarm, or adds settings to the alarm of a limit. */
  readonly hasRule?: boolean;
  readonly host?: Host | undefined;
}

const DEFAULT_MAX_SHELVE = 8 * 3_600_000;

/** One alarm, and its state. */
export class Alarm {
  tag = '';
  /** The limit that raises the alarm, if any. */
  limit: Limit | undefined;
  message = '';
  priority: (typeof PRIORITIES)[number] = 'high';
  /** True if the acknowledgement is stored only on this page, and not in the PLC. */
  local = true;
  state: AlarmState = 'normal';
  /** The quality of the alarm's data. While the quality is not good, the state may be out of date. */
  quality: Quality = 'no-data';
  /** When the alarm was last raised, in milliseconds since 1970. */
  raised: number | undefined;
  /** The value that raised the alarm. */
  value: Value | null = null;
  /** When the shelving ends, in milliseconds since 1970. */
  shelvedUntil: number | undefined;

  readonly #tags: TagStore;
  readonly #onChange: (alarm: Alarm, stateChanged: boolean) => void;
  #definition!: Definition;
  #unsubscribes: Cancel[] = [];
  #acknowledged = true;
  #wasSilenced = false;
  #retired = false;
  /** The readings of the message that is being delivered. Each is checked, since any of them may be a spike. */
  readonly #samples: Reading[] = [];
  #triggerValue: Value | null = null;
  readonly #condition = new DelayedCondition(() => this.#activeChanged());
  readonly #shelveTimer = new Timer(() => this.unshelve());

  /** @internal */
  constructor(
    readonly id: string,
    tags: TagStore,
    onChange: (alarm: Alarm, stateChanged: boolean) => void,
  ) {
    this.#tags = tags;
    this.#onChange = onChange;
  }

  /** Whether the condition holds, also while the alarm is shelved, suppressed or out of service. */
  get active(): boolean {
    return this.#condition.active;
  }

  get needsAcknowledging(): boolean {
    return this.state === 'unacknowledged' || this.state === 'returned';
  }

  /** The longest time for which the alarm can be shelved, in milliseconds. */
  get maxShelve(): number {
    return this.#definition.maxShelve ?? DEFAULT_MAX_SHELVE;
  }

  /** Acknowledges the alarm. For an alarm that the PLC owns, sends a command, and waits for the PLC to confirm. */
  acknowledge(): Promise<WriteResult> {
    const result = this.tryAcknowledge(undefined);
    return 'outcome' in result ? result.outcome : Promise.resolve(result);
  }

  /** @internal With a `refusal`, this method acknowledges nothing, and records the command to the PLC as refused. */
  tryAcknowledge(refusal: Localizable | undefined): TrackedCommand | WriteResult {
    const { ackTag, ackedTag, host } = this.#definition;
    if (!this.needsAcknowledging) return refused('There is nothing to acknowledge.');
    if (ackedTag) {
      if (!ackTag) return refused('It is acknowledged at the PLC only.');
      // Only a source's tag waits for feedback. A write to a local tag is confirmed at once.
      const feedback = this.#tags.spec(ackTag)?.remote
        ? feedbackFrom(this.#tags, ackedTag, true)
        : undefined;
      const sender = { name: this.message, valueText: '' };
      return this.#tags.commands.send(ackTag, true, { origin: host, sender, feedback, refusal });
    }
    if (refusal) return refused(refusal);
    this.#acknowledged = true;
    this.#updateState();
    return { status: 'confirmed' };
  }

  /** Shelves the alarm on this page for a duration of at most `maxShelve`. Returns whether the alarm was shelved. */
  shelve(duration: number | string): boolean {
    const requested = toDuration(duration);
    if (typeof requested !== 'number' || this.#retired) return false;
    const time = Math.min(requested, this.maxShelve);
    if (!time) return false;
    this.#shelveTimer.start(now() + time);
    this.shelvedUntil = Date.now() + time;
    this.#updateState(true);
    return true;
  }

  unshelve(): void {
    this.#shelveTimer.stop();
    this.shelvedUntil = undefined;
    this.#updateState(true);
  }

  /** @internal */
  get host(): Host | undefined {
    return this.#definition.host;
  }

  /** @internal */
  get definition(): Definition {
    return this.#definition;
  }

  /** @internal */
  get ackTag(): string | undefined {
    return this.#definition.ackTag;
  }

  /** True once no markup declares the alarm, and the alarm needs no acknowledgement on this page. */
  get gone(): boolean {
    return this.#retired && !(this.local && this.needsAcknowledging);
  }

  /** @internal */
  define(definition: Definition): void {
    if (this.#samples.length) this.#check();
    const { tag, limit, message, priority, ackedTag, suppressTag, outOfServiceTag } = definition;
    this.#definition = definition;
    this.#retired = false;
    this.tag = tag;
    this.limit = limit;
    this.message = message?.trim() || tag;
    this.priority = priority ?? (limit?.endsWith('Warning') ? 'medium' : 'high');
    this.local = !ackedTag;
    this.#stopWatching();
    const listenerFor = (name: string) => (reading: Reading) => {
      if (name === tag) this.#samples.push(reading);
      afterTagUpdates(this.#check);
    };
    for (const name of [tag, ackedTag, suppressTag, outOfServiceTag])
      if (name) this.#unsubscribes.push(this.#tags.watch(name, listenerFor(name)));
    this.#check(true);
  }

  /**
   * @internal Called when the declaration is removed. An unacknowledged alarm stays listed until it is
   * acknowledged.
   */
  retire(): void {
    if (this.#samples.length) this.#check();
    this.#retired = true;
    this.quality = 'stale';
    this.#stopWatching();
    this.#condition.stop();
    this.#shelveTimer.stop();
    this.#onChange(this, false);
  }

  #stopWatching(): void {
    for (const cancel of this.#unsubscribes.splice(0)) cancel();
  }

  readonly #check = (redefined = false): void => {
    if (this.#retired) return;
    const { tag, ackedTag, delayOn, delayOff, faulty } = this.#definition;
    const before = this.quality;
    const samples = this.#samples.length ? this.#samples.splice(0) : [this.#tags.get(tag)];
    for (const sample of samples) {
      const { value: holds, quality } = this.#evaluate(sample);
      this.quality = faulty
        ? 'bad'
        : worst(quality, ackedTag ? this.#readBoolean(ackedTag).quality : 'good');
      if (holds) this.#triggerValue = sample.value;
      this.#condition.update(holds ?? undefined, quality === 'good', delayOn, delayOff);
    }
    this.#updateState(redefined || this.quality !== before);
  };

  #evaluate(reading: Reading): Pick<Reading<boolean>, 'value' | 'quality'> {
    const { limit, threshold = NaN, deadband = 0, when, isUnopened } = this.#definition;
    if (isUnopened) return NO_DATA;
    if (!limit) {
      if (when === undefined) return convertReading(reading, toBoolean);
      const expected = toBoolean(when);
      const isMet = (value: Value) => isSame(when, value) || toBoolean(value) === expected;
      return convertReading(reading, isMet);
    }
    const { value, quality } = asNumber(reading);
    if (value === null) return { value, quality };
    const margin = this.#condition.isMet || this.active ? deadband : 0;
    const isHigh = limit.startsWith('high');
    return { value: isHigh ? value >= threshold - margin : value <= threshold + margin, quality };
  }

  #readBoolean(tag: string): Reading<boolean> {
    return convertReading(this.#tags.get(tag), toBoolean);
  }

  /** Only a good reading may suppress an alarm or take it out of service. */
  #isGoodAndTrue(tag: string | undefined): boolean {
    const reading = tag && this.#readBoolean(tag);
    return !!reading && reading.quality === 'good' && !!reading.value;
  }

  #activeChanged(): void {
    if (this.active) {
      this.#acknowledged = false;
      this.raised = Date.now();
      this.value = this.#triggerValue;
    }
    this.#updateState(true);
  }

  #updateState(changed = false): void {
    const { ackedTag } = this.#definition;
    const silencedState = this.#silencedState;
    if (ackedTag) {
      const { value, quality } = this.#readBoolean(ackedTag);
      if (quality === 'good' || value === false) this.#acknowledged = !!value;
    } else if (silencedState ?? this.#wasSilenced) this.#acknowledged = !this.active;
    this.#wasSilenced = !!silencedState;
    const before = this.state;
    if (silencedState) this.state = silencedState;
    else if (this.active) this.state = this.#acknowledged ? 'acknowledged' : 'unacknowledged';
    else this.state = this.#acknowledged ? 'normal' : 'returned';
    if (changed || this.state !== before) this.#onChange(this, this.state !== before);
  }

  get #silencedState(): AlarmState | undefined {
    const { outOfService, outOfServiceTag, suppressTag } = this.#definition;
    if (outOfService || this.#isGoodAndTrue(outOfServiceTag)) return 'out-of-service';
    if (this.#isGoodAndTrue(suppressTag)) return 'suppressed';
    return this.#shelveTimer.running ? 'shelved' : undefined;
  }
}
