import { Behavior } from '../../core/behavior.js';
import { modulo } from '../../core/easing.js';
import { formatNumber } from '../../i18n/format-number.js';
import type { Reading } from '../../core/reading.js';
import { unitMistake } from '../../i18n/units.js';
import { measurement } from '../../data/tags/tag-spec.js';
import { InterpolateBehavior } from './interpolate.js';
import { numberInput, ValueBehavior, wrap } from './value.js';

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
  /** The two units that were last compared. */
  #checkedUnits: readonly (string | undefined)[] = [];

  override process(input: Reading): void {
    this.#checkUnit();
    const reading = numberInput(this, input);
    if (reading.value === null) return this.emit(reading);
    const { decimals, unit, wrap: turn } = this.props;
    // Rounding comes first, so that 359.6 reads 0 and not 360.
    const value = turn ? modulo(Number(reading.value.toFixed(decimals)), turn) : reading.value;
    const number = formatNumber(value, decimals, this.lang);
    const gap = unit === '°' ? '' : ' ';
    this.emit({ ...reading, value: unit ? number + gap + unit : number });
  }

  #checkUnit(): void {
    const { unit } = this.props;
    // Easing leaves the unit as it is. Any other step may have converted the number.
    const source = this.parent instanceof InterpolateBehavior ? this.parent.parent : this.parent;
    const tagUnit = source instanceof ValueBehavior ? source.spec?.unit : undefined;
    if (unit === this.#checkedUnits[0] && tagUnit === this.#checkedUnits[1]) return;
    this.#checkedUnits = [unit, tagUnit];
    const fix = 'Convert the number first, with from and to or a map.';
    const message = unitMistake(unit, tagUnit, fix);
    this.setFault('(unit)', message ? { code: 'bad-value', message } : undefined);
  }
}
