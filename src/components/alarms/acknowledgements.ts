import type { Alarm } from '../../data/alarms/alarm.js';
import type { WriteResult } from '../../data/commands/result.js';
import { TrackedCommand } from '../../data/commands/tracked-command.js';
import type { Say } from '../../kit/panel/say.js';

type Attempt = TrackedCommand | WriteResult;

/** Keeps the latest attempt to acknowledge each alarm, until that has taken effect. */
export class Acknowledgements {
  readonly #open = new Map<Alarm, Attempt>();

  /** `tell` is given the words to announce. */
  constructor(
    readonly tell: (words: string) => void,
    readonly say: Say,
  ) {}

  noteOn(alarm: Alarm): string | undefined {
    const attempt = this.#open.get(alarm);
    if (!attempt) return undefined;
    const { status, reason = '' } = attempt;
    if (status === 'refused') return `${this.say('Not sent')}. ${this.say(reason)}`;
    if (status === 'pending') return this.say('Acknowledging…');
    return this.say(status === 'unconfirmed' ? 'Not confirmed' : 'Sent');
  }

  alarmOf(command: TrackedCommand): Alarm | undefined {
    return [...this.#open].find(([, attempt]) => attempt === command)?.[0];
  }

  /** With a refusal, it only says why not. */
  send(alarm: Alarm, refusal: string | undefined): void {
    if (!alarm.needsAcknowledging) return;
    // Set first: a local alarm is acknowledged during the call, and `changed` announces only open ones.
    this.#open.set(alarm, { status: 'sent' });
    const attempt = alarm.tryAcknowledge(refusal);
    if (!this.#open.has(alarm)) return;
    this.#open.set(alarm, attempt);
    const tellOutcome = () => {
      if (this.#open.get(alarm) === attempt) this.tell(`${alarm.message}: ${this.noteOn(alarm)}`);
    };
    if (attempt instanceof TrackedCommand) void attempt.outcome.then(tellOutcome);
    else tellOutcome();
  }

  changed(alarm: Alarm): void {
    if (!this.#open.has(alarm) || (alarm.needsAcknowledging && !alarm.gone)) return;
    this.#open.delete(alarm);
    if (!alarm.needsAcknowledging)
      this.tell(
        `${alarm.message}: ${this.say(alarm.state === 'normal' ? 'acknowledged' : alarm.state.replaceAll('-', ' '))}`,
      );
  }

  dispose(): void {
    this.#open.clear();
  }
}
