import type { Behavior } from '../../core/behavior.js';
import type { PropertyMeta } from '../../core/property.js';
import type { Reading } from '../../core/reading.js';
import { numericReading } from '../../data/tags/reading-source.js';
import { inputStates } from './value.js';

/** A step's input as a number. */
export const numberInput = (step: Behavior, input: Reading): Reading<number> =>
  numericReading(step, input, inputStates(step));

export const wrap = {
  type: 'number',
  min: 0,
  description: 'For a value that wraps round, one full turn, such as 360.',
} as const satisfies PropertyMeta;
