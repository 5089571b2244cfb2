/** A step of the wall clock that is smaller than this is a correction, and no sleep. */
const LEAST_SLEEP = 5000;

let drift = Date.now() - performance.now();
let slept = 0;

/** For how long the machine has slept since the page was loaded. The library's clock stands still meanwhile. */
export function timeAsleep(): number {
  const before = drift;
  drift = Date.now() - performance.now();
  if (drift - before > LEAST_SLEEP) slept += drift - before;
  return slept;
}
