import { Behavior } from '../../core/behavior.js';
import type { Reading } from '../../core/reading.js';
import { dispatchFrom } from '../shared/events.js';
import { numberInput } from './value.js';

export class IntervalSwitchBehavior extends Behavior.with({
  name: 'Interval switch',
  role: 'value',
  needsInput: true,
  category: 'Value processing',
  description:
    'Passes on how many of its limits a number has reached. A lookup can name each result.',
  properties: {
    limits: {
      type: 'numbers',
      required: true,
      description: 'One or more limits, in rising order.',
    },
    hysteresis: {
      type: 'number',
      default: 0,
      min: 0,
      description:
        'How far the number must fall below a limit that it has reached, to leave that limit.',
    },
  },
  outputs: ['interval-changed'],
}) {
  #interval: number | undefined;

  override validate(): string | undefined {
    const { limits = [] } = this.props;
    const rising = limits.every((limit, i) => !i || limit > limits[i - 1]!);
    return rising ? undefined : 'the numbers in limits must rise.';
  }

  override process(input: Reading): void {
    const reading = numberInput(this, input);
    const { value } = reading;
    if (value === null) return this.emit(reading);
    const { limits = [], hysteresis } = this.props;
    const previous = this.#interval;
    const reached = (limit: number, i: number) =>
      value >= limit - (i < (previous ?? 0) ? hysteresis : 0);
    const interval = limits.filter(reached).length;
    // Hysteresis would let a forced value keep its effect after the forcing has ended.
    if (!reading.forced) this.#interval = interval;
    this.emit({ ...reading, value: interval });
    if (previous === undefined || previous === interval) return;
    dispatchFrom(this, 'interval-changed', { ...this.output, previous });
  }
}
