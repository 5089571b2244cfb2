import { now, timeAsleep, wallTime } from '../../core/clock.js';

/** The present time on the clock of recorded samples. This clock never runs backwards, and includes sleep. */
export const recordingTime = (): number => now() + timeAsleep();

/** The difference from `recordingTime()` to the wall clock, which may have been set since the page was loaded. */
export function wallOffset(): number {
  const offset = wallTime() - recordingTime();
  return Math.abs(offset) < 1000 ? 0 : offset;
}
