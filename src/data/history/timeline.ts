import { now, timeAsleep } from '../../core/clock.js';

/** The present time, on the clock that samples are recorded by. It never runs backwards, and it counts sleep. */
export const present = (): number => now() + timeAsleep();

/** Added to `present()`, this gives the time on the wall clock, which may have been set since the page was loaded. */
export function wallOffset(): number {
  const offset = Date.now() - present();
  return Math.abs(offset) < 1000 ? 0 : offset;
}
