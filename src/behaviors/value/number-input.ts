import type { Behavior } from '../../core/behavior.js';
import { asNumber, type Reading } from '../../core/reading.js';

/** Sibling steps get the same reading, and one of them telling is enough. */
let lastMisfit: Reading | undefined;

/** A step's input as a number. Text that is none makes it bad, and the author is told once. */
export function numberInput(step: Behavior, input: Reading): Reading<number> {
  const reading = asNumber(input);
  if (reading.message && typeof input.value === 'string' && input !== lastMisfit) {
    lastMisfit = input;
    step.report({ code: 'bad-value', message: reading.message });
  }
  return reading;
}
