import { Invalid, toNumber } from '../../core/convert.js';
import { formatNumber } from '../../i18n/format-number.js';
import {
  asNumber,
  badReading,
  convertReading,
  type Reading,
  withRange,
} from '../../core/reading.js';
import { type Conversion, conversion, unitMistake } from '../../i18n/units.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { measurement, type TagSpec } from '../../data/tags/tag-spec.js';
import { inherit, settingsOf } from '../instrument/settings.js';

const { min, max, unit, displayUnit, decimals } = measurement;

/** The properties of a control of numbers. Use them together with a `range` in the control's meta. */
export const numberProperties = {
  min: { ...min, description: "Start of the range. By default, the tag's." },
  max: { ...max, description: "End of the range. By default, the tag's." },
  unit: { ...unit, description: "By default, the tag's." },
  displayUnit: {
    ...displayUnit,
    description:
      'The unit that the operator reads and sets it in. `step` is in this unit, and all else in `unit`.',
  },
  decimals: { ...decimals, description: 'Decimals shown.' },
  step: {
    type: 'number',
    min: 1e-12,
    description:
      'What it writes lies on these steps from min. By default, a key or a stepper changes the last digit shown, and a drag about a hundredth of the range.',
  },
} as const satisfies Schema;

type NumberProps = Partial<PropsOf<typeof numberProperties>>;

function decimalsOf(number: number): number {
  const [digits = '', exponent = '0'] = number.toExponential().split('e');
  return Math.min(20, Math.max(0, (digits.split('.')[1]?.length ?? 0) - Number(exponent)));
}

/** Adding 0 turns -0 into 0. */
const rounded = (value: number, decimals: number) =>
  Number(value.toFixed(Math.min(20, decimals))) + 0;

/** The part of a range that its tag may be written within, from low to high. */
function writeLimits(from: number, to: number, tag: TagSpec | undefined): [number, number] {
  const [min, max] = [tag?.min ?? -Infinity, tag?.max ?? Infinity];
  return [
    Math.max(Math.min(from, to), tag?.writeMin ?? Math.min(min, max)),
    Math.min(Math.max(from, to), tag?.writeMax ?? Math.max(min, max)),
  ];
}

/** The numbers that a control may write, and how it formats them. All are in the `display-unit`, if there is one. */
export class Steps {
  /** The ends of the range that is shown. `min` may be the larger. */
  readonly min: number;
  readonly max: number;
  /** The limits of what is written. */
  readonly low: number;
  readonly high: number;
  /** What a drag snaps to. With no `step` given, it is about a hundredth of the range. */
  readonly step: number;
  readonly unit: string;
  /** Why the unit cannot be converted, or differs from the unit of the tag. */
  readonly unitMistake: string | undefined;
  readonly #conversion: Conversion | undefined;
  /** `low` and `high` in the unit of the tag. */
  readonly #limits: readonly [number, number];
  /** Where steps are counted from. */
  readonly #origin: number;
  readonly #hasOwnStep: boolean;
  readonly #stepDecimals: number;
  readonly #givenDecimals: number | undefined;
  readonly #usualDecimals: number;
  readonly #convertedDecimals: number;

  /** @param open True if the range has only the ends that are given, and otherwise the write limits of the tag. */
  constructor(
    own: NumberProps,
    declared: TagSpec | undefined,
    readonly open: boolean,
  ) {
    const tag = declared?.fault ? undefined : declared;
    const ends = [
      own.min ?? tag?.min ?? (open ? -Infinity : 0),
      own.max ?? tag?.max ?? (open ? Infinity : 100),
    ] as const;
    const [low, high] = open
      ? writeLimits(own.min ?? -Infinity, own.max ?? Infinity, tag)
      : writeLimits(...ends, tag);
    this.#limits = [low, high];

    const { unit, displayUnit } = inherit(own, declared);
    const found = displayUnit ? conversion(unit, displayUnit) : undefined;
    const converts = found instanceof Invalid ? undefined : found;
    this.#conversion = converts;
    const wrongUnit = displayUnit ? undefined : unitMistake(unit, tag?.unit);
    this.unitMistake =
      found instanceof Invalid && !tag?.awaitsMeasurement ? found.reason : wrongUnit;
    this.unit = converts?.unit ?? unit ?? '';
    this.min = converts?.toShown(ends[0]) ?? ends[0];
    this.max = converts?.toShown(ends[1]) ?? ends[1];

    const { min, max } = this;
    const span = Math.abs(max - min);
    const bounded = span > 0 && span < Infinity;
    const shift = converts?.shift ?? 0;
    this.#givenDecimals =
      own.decimals ??
      (tag?.decimals === undefined ? undefined : Math.min(20, Math.max(0, tag.decimals + shift)));
    const power = bounded ? Math.round(Math.log10(span / 100)) : Math.min(0, -shift);
    this.step =
      own.step ?? Math.max(Number(`1e${power}`), Number(`1e-${this.#givenDecimals ?? 20}`));
    this.#hasOwnStep = own.step !== undefined;
    this.#origin = Number.isFinite(min) && own.step && !converts ? min : 0;
    this.#stepDecimals = Math.max(decimalsOf(this.step), decimalsOf(this.#origin));
    this.#usualDecimals = bounded
      ? Math.max(this.#stepDecimals, settingsOf({ min, max }).decimals)
      : 12;
    this.#convertedDecimals = Math.max(this.#stepDecimals, this.#givenDecimals ?? -power);

    // Rounded as they are shown, so that a value at a limit can be typed again. `fromShown` keeps to the exact limits.
    this.low = this.#withoutNoise(this.toShown(low));
    this.high = this.#withoutNoise(this.toShown(high));
  }

  /** Converts from the unit of the tag, and rounds away the noise of a 32-bit float. */
  toShown(value: number): number {
    if (!this.#conversion) return value;
    return rounded(this.#conversion.toShown(value), this.#convertedDecimals + 3);
  }

  /** Converts to the unit of the tag. Rounding must not move a value at a limit past that limit. */
  fromShown(value: number): number {
    if (!this.#conversion) return value;
    const stored = this.#conversion.fromShown(value);
    const [low, high] = this.#limits;
    return value < this.low || value > this.high ? stored : Math.min(high, Math.max(low, stored));
  }

  /** A reading as a number in the unit that is shown, marked if it is out of range. */
  read(reading: Reading): Reading {
    if (this.unitMistake && reading.value !== null) return badReading(this.unitMistake);
    const shown = convertReading(asNumber(reading), (value) => toNumber(this.toShown(+value)));
    const [min, max] = [this.min, this.max].map((end) =>
      this.#conversion ? rounded(end, this.#convertedDecimals + 3) : end,
    );
    return withRange(shown, min!, max!);
  }

  get rangeMistake(): string | undefined {
    if (this.min === this.max) return `min and max are both ${this.min}. Make them differ.`;
    const first = this.snap(Number.isFinite(this.low) ? this.low : Math.min(0, this.high));
    return first < this.low || first > this.high
      ? 'no step lies within the write limits.'
      : undefined;
  }

  /** The nearest step that is within the limits. */
  snap(value: number, step = this.step): number {
    const first = Math.ceil(this.#count(this.low, step));
    const last = Math.floor(this.#count(this.high, step));
    return this.#at(Math.min(last, Math.max(first, Math.round(this.#count(value, step)))), step);
  }

  /**
   * Moves a value by a number of steps, and stops at a limit. From far outside the limits the move is
   * refused, since the first step would be a large jump.
   */
  move(from: number, steps: number, confirmed: unknown): number | Invalid {
    const start = this.#withoutNoise(from);
    const step = this.#hasOwnStep ? this.step : this.#lastDigit(from, confirmed);
    const count = Math[steps > 0 ? 'floor' : 'ceil'](this.#count(start, step));
    const to = this.snap(this.#at(count + steps, step), step);
    if (Math.sign(to - start) !== Math.sign(steps)) return from;
    const isJump = Math.abs(this.#count(to, step) - count) > Math.abs(steps);
    return isJump ? new Invalid('The next step is outside the limits.') : to;
  }

  /** How far along the range a value is, from 0 to 1. */
  fractionOf(value: number): number {
    return Math.min(1, Math.max(0, (value - this.min) / (this.max - this.min))) || 0;
  }

  /** Formats the number with no unit. No digit that the operator can set is left out. */
  digits(value: number, lang: string | undefined): string {
    value = this.#withoutNoise(value);
    // What can be typed can be finer than a step.
    if (this.#givenDecimals === undefined && this.open)
      return formatNumber(
        Number(value.toPrecision(Math.max(7, `${Math.trunc(value)}`.length + 3))),
        'plain',
        lang,
      );
    if (this.#givenDecimals !== undefined)
      return formatNumber(value, Math.max(this.#givenDecimals, this.#stepDecimals), lang);
    return formatNumber(Number(value.toFixed(this.#usualDecimals)), 'plain', lang);
  }

  /** Whether showing a value would leave out some of its digits. */
  hidesDigitsOf(value: number): boolean {
    return (
      this.#givenDecimals !== undefined &&
      decimalsOf(value) > Math.max(this.#givenDecimals, this.#stepDecimals)
    );
  }

  /** Formats the number with its unit. */
  text(value: number, lang: string | undefined): string {
    return `${this.digits(value, lang)} ${this.unit}`.trim();
  }

  /** Rounds away the digits that a unit conversion has added. A typed number has few digits, and keeps them. */
  #withoutNoise(value: number): number {
    if (!this.#conversion || !Number.isFinite(value)) return value;
    if (this.#givenDecimals !== undefined) return rounded(value, this.#convertedDecimals);
    return decimalsOf(value) <= this.#convertedDecimals + 2
      ? value
      : rounded(value, this.#convertedDecimals + 1);
  }

  /** The size of the last digit shown. The confirmed value counts too, so that 4.9, 5 goes on to 5.1. */
  #lastDigit(...values: unknown[]): number {
    if (this.#givenDecimals !== undefined) return Number(`1e-${this.#givenDecimals}`);
    const least = this.#stepDecimals;
    // Further digits are a device's or a conversion's noise, and too fine to step by.
    const most = this.#conversion ? least : this.open ? least + 2 : this.#usualDecimals;
    const shown = values.map((value) =>
      typeof value === 'number' ? decimalsOf(rounded(value, most)) : 0,
    );
    return Number(`1e-${Math.max(least, ...shown)}`);
  }

  /** Rounded, so that a value which is on a step is not taken for one just beside it. */
  #count(value: number, step: number): number {
    return Number(((value - this.#origin) / step).toFixed(6));
  }

  #at(count: number, step: number): number {
    return rounded(this.#origin + count * step, Math.max(this.#stepDecimals, decimalsOf(step)));
  }
}
