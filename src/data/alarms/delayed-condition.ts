import { now, Timer } from '../../core/clock.js';

/** Whether an alarm is active: its condition, after the on and off delays. */
export class DelayedCondition {
  active = false;
  /** Whether the condition holds, ignoring the delays. */
  reached = false;
  #due = Infinity;
  readonly #timer = new Timer(() => this.#apply());

  constructor(readonly onChange: () => void) {}

  /** A reading of any quality may raise the alarm, but only a good reading may clear it. */
  take(holds: boolean | undefined, good: boolean, delayOn = 0, delayOff = 0): void {
    // A hidden tab's timers can be a minute late.
    if (this.#timer.running && now() >= this.#due) this.#apply();
    this.reached = good ? !!holds : !!holds || this.reached || this.active;
    if (this.reached === this.active) return this.stop();
    if (this.#timer.running) return;
    const delay = this.reached ? delayOn : delayOff;
    if (!delay) return this.#apply();
    this.#due = now() + delay;
    this.#timer.start(this.#due);
  }

  stop(): void {
    if (this.#timer.running) this.#timer.stop();
  }

  #apply(): void {
    this.#timer.stop();
    this.active = this.reached;
    this.onChange();
  }
}
