import type { Behavior } from '../../core/behavior.js';
import type { Reading } from '../../core/reading.js';
import { numericReading } from '../../data/tags/reading-source.js';
import { inputStates } from './value.js';

/** A step's input as a number. */
export const numberInput = (step: Behavior, input: Reading): Reading<number> =>
  numericReading(step, input, inputStates(step));
