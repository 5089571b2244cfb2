import { Behavior } from '../../core/behavior.js';
import { modulo } from '../../core/easing.js';
import { formatNumber, type NumberStyle } from '../../i18n/format-number.js';
import type { Reading } from '../../core/reading.js';
import { formatMistake, TimeFormat } from '../../i18n/time-format.js';
import { unitMistake } from '../../i18n/units.js';
import { isNoUnit } from '../../data/tags/tag-display.js';
import { measurement } from '../../data/tags/tag-spec.js';
import { tagSourceOf } from './input-tag.js';
import { numberInput, wrap } from './value.js';

export interface NumberFormat {
  readonly decimals: NumberStyle;
  readonly unit: string | undefined;
  readonly toDisplayUnit?: (value: number) => number;
}

export class FormatBehavior extends Behavior.with({
  name: 'Format',
  role: 'value',
  needsInput: true,
  category: 'Value processing',
  description: "Turns a number into text, in the element's language.",
  properties: {
    decimals: { ...measurement.decimals, default: 1, description: 'Decimals shown.' },
    unit: {
      type: 'string',
      description: 'Written after the number. With `format`, the unit of the input.',
    },
    format: {
      ...measurement.format,
      description:
        "Writes the number as a time, such as `h:mm:ss`. The number is in `unit`, or the tag's unit, or else seconds.",
    },
    wrap,
  },
}) {
  /** The two units and the pattern that were last compared. */
  #checked: readonly (string | undefined)[] = [];
  #time: TimeFormat | undefined;

  override process(input: Reading): void {
    this.#checkUnit();
    const reading = numberInput(this, input);
    if (reading.value === null) return this.emit(reading);
    if (this.#time)
      return this.emit({ ...reading, value: this.#time.format(reading.value, this.lang) });
    const { decimals, unit, toDisplayUnit } = this.format;
    const { wrap: turn } = this.props;
    const shown = toDisplayUnit?.(reading.value) ?? reading.value;
    // Rounding comes first, so that 359.6 reads 0 and not 360.
    const digits = typeof decimals === 'number' ? decimals : 1;
    const value = turn ? modulo(Number(shown.toFixed(digits)), turn) : shown;
    const number = formatNumber(value, decimals, this.lang);
    const gap = unit === '°' ? '' : ' ';
    this.emit({ ...reading, value: unit && !isNoUnit(unit) ? number + gap + unit : number });
  }

  protected get format(): NumberFormat {
    return this.props;
  }

  protected get timePattern(): string | undefined {
    return this.props.format;
  }

  #checkUnit(): void {
    const { unit } = this.props;
    const tagUnit = tagSourceOf(this)?.spec?.unit;
    const { timePattern } = this;
    const checked = this.#checked;
    if (unit === checked[0] && tagUnit === checked[1] && timePattern === checked[2]) return;
    this.#checked = [unit, tagUnit, timePattern];
    const inputUnit = tagUnit ?? (isNoUnit(unit) ? undefined : unit);
    this.#time = TimeFormat.of(timePattern, inputUnit);
    const fix = 'Convert the number first, with from and to or a map.';
    const message = unitMistake(unit, tagUnit, fix) ?? formatMistake(timePattern, inputUnit);
    this.setFault('(unit)', message ? { code: 'bad-value', message } : undefined);
  }
}
