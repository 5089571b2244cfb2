import type { Behavior } from '../../core/behavior.js';
import { asNumber, type Reading } from '../../core/reading.js';
import { stateNamed } from '../../data/tags/states.js';
import { inputStates } from './value.js';

/** Sibling steps get the same reading, and one of them telling is enough. */
let lastMisfit: Reading | undefined;

/** A step's input as a number, which for a state is its code. Text that is none makes it bad, and the author is told once. */
export function numberInput(step: Behavior, input: Reading): Reading<number> {
  const state = typeof input.value === 'string' && stateNamed(inputStates(step), input.value);
  const reading = asNumber(state ? { ...input, value: state.code } : input);
  if (
    reading.value === null &&
    reading.message &&
    typeof input.value === 'string' &&
    input !== lastMisfit
  ) {
    lastMisfit = input;
    step.report({ code: 'bad-value', message: reading.message });
  }
  return reading;
}
