import { Behavior } from '../../core/behavior.js';
import type { Reading } from '../../core/reading.js';

/** A step of an instrument's own chains. Where its function gives no reading, it passes its input on. */
export class Step extends Behavior.with({ name: 'Step', role: 'value', needsInput: true }) {
  constructor(readonly work: (reading: Reading) => Reading | void) {
    super();
  }

  override process(reading: Reading): void {
    this.emit(this.work(reading) ?? reading);
  }
}
