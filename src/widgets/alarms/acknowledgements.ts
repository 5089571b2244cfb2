import { now, Timer } from '../../core/clock.js';
import type { Alarm } from '../../data/alarms/alarm.js';
import type { Say } from '../panel/say.js';

const PLC_ANSWERS_WITHIN = 5000;

/** Keeps what became of each acknowledgement that has not taken effect. */
export class Acknowledgements {
  readonly #open = new Map<Alarm, { note: string; timer: Timer }>();

  /** `tell` is given the words to announce. */
  constructor(
    readonly tell: (words: string) => void,
    readonly say: Say,
  ) {}

  noteOn(alarm: Alarm): string | undefined {
    return this.#open.get(alarm)?.note;
  }

  async send(alarm: Alarm): Promise<void> {
    if (!alarm.needsAcknowledging) return;
    this.#open.get(alarm)?.timer.stop();
    const fail = (note: string) => {
      if (this.#open.get(alarm) !== entry) return;
      entry.timer.stop();
      entry.note = note;
      this.tell(`${alarm.message}: ${note}`);
    };
    const entry = {
      note: this.say('Acknowledging…'),
      timer: new Timer(() => fail(this.say('Not confirmed'))),
    };
    this.#open.set(alarm, entry);
    entry.timer.start(now() + PLC_ANSWERS_WITHIN);
    const { status, reason } = await alarm.acknowledge();
    if (status === 'refused') fail(`${this.say('Not sent')}. ${this.say(reason ?? '')}`);
  }

  changed(alarm: Alarm): void {
    const entry = this.#open.get(alarm);
    if (!entry || (alarm.needsAcknowledging && !alarm.gone)) return;
    entry.timer.stop();
    this.#open.delete(alarm);
    if (!alarm.needsAcknowledging)
      this.tell(
        `${alarm.message}: ${this.say(alarm.state === 'normal' ? 'acknowledged' : alarm.state.replaceAll('-', ' '))}`,
      );
  }

  dispose(): void {
    for (const { timer } of this.#open.values()) timer.stop();
    this.#open.clear();
  }
}
