import { currentTimerLateness, now, Timer } from '../core/clock.js';
import { operatorInput, runWithPress } from '../core/operator-input.js';
import { hasMovedFrom } from './drag.js';
import type { Sample } from './sample.js';

/** In milliseconds. A timer that is later than this ran on a busy page, where a release may be waiting. */
const BUSY_LATENESS = 100;

/** Calls back once if a pointer or a key stays down, and in one place, for some time. */
export class LongPress {
  isLong = false;
  readonly #down: Sample;
  readonly #timer: Timer;

  constructor(down: Sample, duration: number, onLong: () => void) {
    const press = operatorInput.current()?.press;
    this.#down = down;
    this.#timer = new Timer(() => {
      if (currentTimerLateness() > BUSY_LATENESS) return this.#timer.start(now() + BUSY_LATENESS);
      this.isLong = true;
      runWithPress(press, onLong);
    });
    this.#timer.start(now() + duration);
  }

  move(sample: Sample, zoom: number): void {
    if (hasMovedFrom(this.#down, sample, zoom)) this.stop();
  }

  stop(): void {
    this.#timer.stop();
  }
}
