import { now, Timer } from '../../core/clock.js';

/** Whether an alarm is active: its condition, after the on and off delays. */
export class Trigger {
  active = false;
  /** Whether the condition holds, delays apart. */
  reached = false;
  #due = Infinity;
  readonly #timer = new Timer(() => this.#turn());

  constructor(readonly onTurn: () => void) {}

  /** Any value may raise it, but only a good one may clear it. */
  take(holds: boolean | undefined, good: boolean, delayOn = 0, delayOff = 0): void {
    // A hidden tab's timers can be a minute late.
    if (this.#timer.running && now() >= this.#due) this.#turn();
    this.reached = good ? !!holds : !!holds || this.reached || this.active;
    if (this.reached === this.active) return this.stop();
    if (this.#timer.running) return;
    const delay = this.reached ? delayOn : delayOff;
    if (delay) this.#timer.start((this.#due = now() + delay));
    else this.#turn();
  }

  stop(): void {
    if (this.#timer.running) this.#timer.stop();
  }

  #turn(): void {
    this.#timer.stop();
    this.active = this.reached;
    this.onTurn();
  }
}
