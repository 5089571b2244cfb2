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
import { afterMoment } from '../tags/moment.js';
import { isSame } from '../tags/states.js';
import type { Limit } from '../tags/tag-spec.js';
import type { TagStore } from '../tags/tag-store.js';
import type { RuleProps } from './alarm-rule.js';
import { Trigger } from './trigger.js';

/** From the most urgent down. */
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

/** All that markup says about one alarm. */
export interface Definition extends Partial<Omit<RuleProps, 'limit'>> {
  readonly tag: string;
  readonly limit?: Limit | undefined;
  readonly threshold?: number | undefined;
  /** With a mistake in it, it still raises what it can, but never passes for sound. */
  readonly faulty?: boolean;
  /** True if it only stands for the alarms on a tag in a view that has never been opened. */
  readonly isUnopened?: boolean;
  /** True if a `<cgi-alarm>` declares or refines it. */
  readonly hasRule?: boolean;
  readonly host?: Host | undefined;
}

const MAX_SHELVE = 8 * 36e5;

/** One alarm, and its state. */
export class Alarm {
  tag = '';
  /** The limit that it is about, if any. */
  limit: Limit | undefined;
  message = '';
  priority: (typeof PRIORITIES)[number] = 'high';
  /** True if only this page knows whether it is acknowledged. */
  local = true;
  state: AlarmState = 'normal';
  /** Of the data behind it. While that is not good, its state may be out of date. */
  quality: Quality = 'no-data';
  /** When it was last raised, in milliseconds since 1970. */
  raised: number | undefined;
  /** The value that raised it. */
  value: Value | null = null;
  /** When its shelving ends, in milliseconds since 1970. */
  shelvedUntil: number | undefined;

  readonly #tags: TagStore;
  readonly #onChange: (alarm: Alarm, stateChanged: boolean) => void;
  #definition!: Definition;
  #watching: Cancel[] = [];
  #acknowledged = true;
  #silenced = false;
  #retired = false;
  /** Those of the message that is being read. Each may be a spike. */
  readonly #samples: Reading[] = [];
  #cause: Value | null = null;
  readonly #trigger = new Trigger(() => this.#turned());
  readonly #shelf = new Timer(() => this.unshelve());

  /** @internal */
  constructor(
    readonly id: string,
    tags: TagStore,
    onChange: (alarm: Alarm, stateChanged: boolean) => void,
  ) {
    this.#tags = tags;
    this.#onChange = onChange;
  }

  /** Whether its condition is there, also while it is shelved, suppressed or out of service. */
  get active(): boolean {
    return this.#trigger.active;
  }

  get needsAcknowledging(): boolean {
    return this.state === 'unacknowledged' || this.state === 'returned';
  }

  /** The longest that it can be shelved, in milliseconds. */
  get maxShelve(): number {
    return this.#definition.maxShelve ?? MAX_SHELVE;
  }

  /** For an alarm that the PLC owns this is a command, and the state waits for the PLC's word. */
  acknowledge(): Promise<WriteResult> {
    const result = this.tryAcknowledge(undefined);
    return 'outcome' in result ? result.outcome : Promise.resolve(result);
  }

  /** @internal With a refusal, nothing is acknowledged, and a command to the PLC is on record as refused. */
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
    this.#settle();
    return { status: 'confirmed' };
  }

  /** Silences it on this page for a duration, or for `maxShelve` if that is less. Says whether it did. */
  shelve(duration: number | string): boolean {
    const asked = toDuration(duration);
    const time = typeof asked === 'number' && !this.#retired && Math.min(asked, this.maxShelve);
    if (!time) return false;
    this.#shelf.start(now() + time);
    this.shelvedUntil = Date.now() + time;
    this.#settle(true);
    return true;
  }

  unshelve(): void {
    this.#shelf.stop();
    this.shelvedUntil = undefined;
    this.#settle(true);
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

  /** True once no markup declares the alarm, and it needs no acknowledging here. */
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
    const hear = (name: string) => (reading: Reading) => {
      if (name === tag) this.#samples.push(reading);
      afterMoment(this.#check);
    };
    this.#watching = [tag, ackedTag, suppressTag, outOfServiceTag].flatMap((name) =>
      name ? this.#tags.watch(name, hear(name)) : [],
    );
    this.#check(true);
  }

  /** @internal Its declaration has gone. One that nobody has seen yet stays until somebody has. */
  retire(): void {
    if (this.#samples.length) this.#check();
    this.#retired = true;
    this.quality = 'stale';
    this.#stopWatching();
    this.#trigger.stop();
    this.#shelf.stop();
    this.#onChange(this, false);
  }

  #stopWatching(): void {
    for (const cancel of this.#watching.splice(0)) cancel();
  }

  readonly #check = (redefined = false): void => {
    if (this.#retired) return;
    const { tag, ackedTag, delayOn, delayOff, faulty } = this.#definition;
    const before = this.quality;
    for (const given of this.#samples.length ? this.#samples.splice(0) : [this.#tags.get(tag)]) {
      const { value: holds, quality } = this.#condition(given);
      this.quality = faulty
        ? 'bad'
        : worst(quality, ackedTag ? this.#flag(ackedTag).quality : 'good');
      if (holds) this.#cause = given.value;
      this.#trigger.take(holds ?? undefined, quality === 'good', delayOn, delayOff);
    }
    this.#settle(redefined || this.quality !== before);
  };

  #condition(reading: Reading): Pick<Reading<boolean>, 'value' | 'quality'> {
    const { limit, threshold = NaN, deadband = 0, when, isUnopened } = this.#definition;
    if (isUnopened) return NO_DATA;
    if (!limit) {
      if (when === undefined) return convertReading(reading, toBoolean);
      const wanted = toBoolean(when);
      return convertReading(reading, (value) => isSame(when, value) || toBoolean(value) === wanted);
    }
    const { value, quality } = asNumber(reading);
    const slack = this.#trigger.reached || this.active ? deadband : 0;
    const high = limit.startsWith('high');
    return {
      quality,
      value: value === null ? null : high ? value >= threshold - slack : value <= threshold + slack,
    };
  }

  #flag(tag: string): Reading<boolean> {
    return convertReading(this.#tags.get(tag), toBoolean);
  }

  /** Doubt must not keep an alarm quiet. */
  #surely(tag: string | undefined): boolean {
    const reading = tag && this.#flag(tag);
    return !!reading && reading.quality === 'good' && !!reading.value;
  }

  #turned(): void {
    if (this.active) {
      this.#acknowledged = false;
      this.raised = Date.now();
      this.value = this.#cause;
    }
    this.#settle(true);
  }

  #settle(changed = false): void {
    const { ackedTag } = this.#definition;
    const silence = this.#silence;
    if (ackedTag) {
      const { value, quality } = this.#flag(ackedTag);
      if (quality === 'good' || value === false) this.#acknowledged = !!value;
    } else if (silence ?? this.#silenced) this.#acknowledged = !this.active;
    this.#silenced = !!silence;
    const [seen, unseen] = this.active
      ? (['acknowledged', 'unacknowledged'] as const)
      : (['normal', 'returned'] as const);
    const before = this.state;
    this.state = silence ?? (this.#acknowledged ? seen : unseen);
    if (changed || this.state !== before) this.#onChange(this, this.state !== before);
  }

  get #silence(): AlarmState | undefined {
    const { outOfService, outOfServiceTag, suppressTag } = this.#definition;
    if (outOfService || this.#surely(outOfServiceTag)) return 'out-of-service';
    if (this.#surely(suppressTag)) return 'suppressed';
    return this.#shelf.running ? 'shelved' : undefined;
  }
}
