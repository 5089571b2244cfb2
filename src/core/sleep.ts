/**
 * In milliseconds. A smaller jump of the wall clock is a time correction, and does not count as
 * sleep.
 */
const LEAST_SLEEP = 5000;

let drift = Date.now() - performance.now();
let slept = 0;

/**
 * How many milliseconds the computer has been asleep since the page loaded. `now()` does not
 * advance during sleep.
 */
export function timeAsleep(): number {
  const before = drift;
  drift = Date.now() - performance.now();
  if (drift - before > LEAST_SLEEP) slept += drift - before;
  return slept;
}
