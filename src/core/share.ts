/** The position of a value in a range, as a fraction: 0 at `from` and 1 at `to`. */
export const shareOf = (value: number, from: number, to: number, log = false): number =>
  log ? Math.log(Math.max(0, value) / from) / Math.log(to / from) : (value - from) / (to - from);

export const logMistake = (
  log: boolean | undefined,
  ends: readonly number[],
): string | undefined =>
  log && ends.some((end) => end <= 0) ? 'log: both ends of the range must be above 0.' : undefined;
