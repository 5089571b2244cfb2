/** How far a value lies from one end to another, where 0 is the first and 1 the second. */
export const shareOf = (value: number, from: number, to: number, log = false): number =>
  log ? Math.log(Math.max(0, value) / from) / Math.log(to / from) : (value - from) / (to - from);

export const logMistake = (
  log: boolean | undefined,
  ends: readonly number[],
): string | undefined =>
  log && ends.some((end) => end <= 0) ? 'log: both ends of its range must be above 0.' : undefined;
