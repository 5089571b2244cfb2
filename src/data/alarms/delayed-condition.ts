import { now, Timer } from '../../core/clock.js';

/** Whether an alarm is active: its condition, after the on and off delays. */
export class DelayedCondition {
  active = false;
  /** Whether the condition holds, ignoring the delays. */
  isMet = false;
  #due = Infinity;
  readonly #timer = new Timer(() => this.#apply());

  constructor(readonly onChange: () => void) {}

  /** A reading of any quality may raise the alarm, but only a good reading may clear it. */
  update(met: boolean | undefined, isGood: boolean, delayOn = 0, delayOff = 0): void {
    // A hidden tab's timers can be a minute late.
    if (this.#timer.running && now() >= this.#due) this.#apply();
    this.isMet = isGood ? !!met : !!met || this.isMet || this.active;
    if (this.isMet === this.active) return this.stop();
    if (this.#timer.running) return;
    const delay = this.isMet ? delayOn : delayOff;
    if (!delay) return this.#apply();
    this.#due = now() + delay;
    this.#timer.start(this.#due);
  }

  stop(): void {
    if (this.#timer.running) this.#timer.stop();
  }

  #apply(): void {
    this.#timer.stop();
    this.active = this.isMet;
    this.onChange();
  }
}
