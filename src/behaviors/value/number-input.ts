import type { Behavior } from '../../core/behavior.js';
import { asNumber, type Reading } from '../../core/reading.js';

/** A step's input as a number. Text that is none makes it bad, and the author is told once. */
export function numberInput(step: Behavior, input: Reading): Reading<number> {
  const reading = asNumber(input);
  if (reading.message && typeof input.value === 'string') {
    step.report({ code: 'bad-value', message: reading.message });
  }
  return reading;
}
