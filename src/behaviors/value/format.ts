import { Behavior } from '../../core/behavior.js';
import { formatNumber } from '../../core/format-number.js';
import type { Reading } from '../../core/reading.js';
import { measurement } from '../../data/tag-spec.js';
import { numberInput } from './number-input.js';
import { modulo, wrap } from './wrap.js';

export class FormatBehavior extends Behavior.with({
  name: 'Format',
  role: 'value',
  needsInput: true,
  category: 'Value processing',
  description: "Turns a number into text, in the element's language.",
  properties: {
    decimals: { ...measurement.decimals, default: 1, description: 'Decimals shown.' },
    unit: { type: 'string', description: 'Written after the number.' },
    wrap,
  },
}) {
  override process(input: Reading): void {
    const reading = numberInput(this, input);
    if (reading.value === null) return this.emit(reading);
    const { decimals, unit, wrap: turn } = this.props;
    // Rounding comes first, so that 359.6 reads 0 and not 360.
    const value = turn ? modulo(Number(reading.value.toFixed(decimals)), turn) : reading.value;
    const number = formatNumber(value, decimals, this.lang);
    const gap = unit === '°' ? '' : ' ';
    this.emit({ ...reading, value: unit ? number + gap + unit : number });
  }
}
