import fc from 'fast-check';
import { Halt } from './watchdog.js';

const MOST_SHRINKING_TIME = 10_000;

/** Trials of one kind must not all get the same inputs. */
const mixed = (seed, name) =>
  [...name].reduce((hash, letter) => Math.imul(hash, 31) + letter.codePointAt(0), seed) | 0;

/**
 * Runs a trial: `runs` inputs from `inputs`, each given to the function `task` in its place.
 * Gives the smallest input that failed, with the reason.
 */
export async function check(trial, place, seed, tally) {
  let finding;
  let shrinkUntil = Infinity;
  const property = fc.asyncProperty(trial.inputs, async (input) => {
    if (performance.now() > shrinkUntil) return true;
    if (!finding) tally.cases++;
    try {
      const { result, milliseconds } = await place.run(trial.task, input);
      if (milliseconds > tally.slowest.milliseconds)
        tally.slowest = { milliseconds, trial: trial.name, input };
      trial.judge?.(result);
      return true;
    } catch (error) {
      finding = { input, message: error.message.slice(0, 700) };
      // Each step towards a smaller hang would cost the watchdog's whole patience.
      const time = error instanceof Halt ? 0 : MOST_SHRINKING_TIME;
      shrinkUntil = Math.min(shrinkUntil, performance.now() + time);
      return false;
    }
  });
  const numRuns = trial.runs ?? 1;
  const details = await fc.check(property, {
    seed: mixed(seed, trial.name),
    numRuns,
    unbiased: true,
  });
  if (details.failed && !finding) throw details.errorInstance;
  return finding;
}
