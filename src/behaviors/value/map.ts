import { Behavior } from '../../core/behavior.js';
import { rangeOf, type Reading } from '../../core/reading.js';
import { numberInput } from './number-input.js';

export class MapBehavior extends Behavior.with({
  name: 'Map',
  role: 'value',
  needsInput: true,
  category: 'Value processing',
  description: 'Maps one range onto another. Beyond the ends it clamps, and marks the reading.',
  properties: {
    from: { type: 'numbers', required: true, description: 'Two or more inputs, in order.' },
    to: { type: 'numbers', required: true, description: 'The output for each of those.' },
  },
}) {
  override validate(): string | undefined {
    const { from = [], to = [] } = this.props;
    if (from.length < 2 || from.length !== to.length) {
      const counts = `from has ${from.length} numbers and to has ${to.length}`;
      return `${counts}. Give both two or more, equally many, with decimal points.`;
    }
    const direction = Math.sign(from[1]! - from[0]!) || NaN;
    const ordered = from.slice(1).every((stop, i) => Math.sign(stop - from[i]!) === direction);
    return ordered ? undefined : 'the numbers in from must all rise or all fall.';
  }

  override process(input: Reading): void {
    const reading = numberInput(this, input);
    const { value } = reading;
    const { from, to } = this.props;
    if (value === null || !from || !to) return this.emit(reading);
    const last = from.length - 1;
    const rising = from[last]! > from[0]!;
    let end = 1;
    while (end < last && value > from[end]! === rising) end++;
    const share = (value - from[end - 1]!) / (from[end]! - from[end - 1]!);
    const [start, stop] = [to[end - 1]!, to[end]!];
    const mapped = share >= 1 ? stop : start + (stop - start) * Math.max(0, share);
    const range = rangeOf(value, from[0]!, from[last]!);
    this.emit(range ? { ...reading, value: mapped, range } : { ...reading, value: mapped });
  }
}
