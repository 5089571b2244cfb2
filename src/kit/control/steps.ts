import { Invalid, toNumber } from '../../core/convert.js';
import { formatNumber } from '../../i18n/format-number.js';
import {
  asNumber,
  badReading,
  convertReading,
  type Reading,
  withRange,
} from '../../core/reading.js';
import { formatMistake, TimeFormat } from '../../i18n/time-format.js';
import { type Conversion, conversion, unitMistake } from '../../i18n/units.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { measurement, type TagSpec } from '../../data/tags/tag-spec.js';
import { clamp } from '../geometry.js';
import { inherit, settingsOf } from '../instrument/settings.js';

const { min, max, unit, displayUnit, decimals, format } = measurement;

/** The properties of a control of numbers. Use them together with a `range` in the control's meta. */
export const numberProperties = {
  min: { ...min, description: "Start of the range. By default, the tag's." },
  max: { ...max, description: "End of the range. By default, the tag's." },
  unit: { ...unit, description: "The unit, such as bar. By default, the tag's." },
  displayUnit: {
    ...displayUnit,
    description:
      'The unit in which the operator reads and sets the value. `step` is in this unit. All other numbers are in `unit`.',
  },
  decimals: { ...decimals, description: 'The number of decimals that are shown.' },
  format: {
    ...format,
    description: "Shows and reads the value as a time, such as `h:mm:ss`. By default, the tag's.",
  },
  step: {
    type: 'number',
    min: 1e-12,
    description:
      'The control writes only whole numbers of steps from `min`. By default, a key or a stepper changes the last digit shown, and a drag moves in steps of about a hundredth of the range.',
  },
} as const satisfies Schema;

type NumberProps = Partial<PropsOf<typeof numberProperties>>;

const MAX_DECIMALS = 20;

function decimalsOf(number: number): number {
  const [digits = '', exponent = '0'] = number.toExponential().split('e');
  return clamp((digits.split('.')[1]?.length ?? 0) - Number(exponent), 0, MAX_DECIMALS);
}

/** Adding 0 turns -0 into 0. */
const roundTo = (value: number, decimals: number) =>
  Number(value.toFixed(Math.min(MAX_DECIMALS, decimals))) + 0;

/** The part of a range that may be written to a tag, from low to high. */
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
  /** The lowest and the highest value that may be written. */
  readonly low: number;
  readonly high: number;
  /** The step to which a drag snaps. By default, about a hundredth of the range. */
  readonly step: number;
  readonly unit: string;
  /** Present if the value is shown as a time. `unit` is then empty. */
  readonly time: TimeFormat | undefined;
  /** Why the unit cannot be converted, or differs from the unit of the tag. */
  readonly unitMistake: string | undefined;
  readonly #conversion: Conversion | undefined;
  /** `low` and `high` in the unit of the tag. */
  readonly #limits: readonly [number, number];
  /** The value from which steps are counted. */
  readonly #origin: number;
  readonly #hasOwnStep: boolean;
  readonly #stepDecimals: number;
  readonly #configuredDecimals: number | undefined;
  readonly #defaultDecimals: number;
  readonly #convertedDecimals: number;

  /** @param open True if the range has only the ends that are given, and otherwise the write limits of the tag. */
  constructor(
    props: NumberProps,
    tagSpec: TagSpec | undefined,
    readonly open: boolean,
  ) {
    const tag = tagSpec?.fault ? undefined : tagSpec;
    const ends = [
      props.min ?? tag?.min ?? (open ? -Infinity : 0),
      props.max ?? tag?.max ?? (open ? Infinity : 100),
    ] as const;
    const [low, high] = open
      ? writeLimits(props.min ?? -Infinity, props.max ?? Infinity, tag)
      : writeLimits(...ends, tag);
    this.#limits = [low, high];

    const { unit, displayUnit, format } = inherit(props, tagSpec);
    const conversionOrError = displayUnit ? conversion(unit, displayUnit) : undefined;
    const validConversion = conversionOrError instanceof Invalid ? undefined : conversionOrError;
    this.#conversion = validConversion;
    const shownUnit = validConversion?.unit ?? unit;
    const time = TimeFormat.of(format, shownUnit);
    this.time = time;
    const unitMismatch =
      (displayUnit ? undefined : unitMistake(unit, tag?.unit)) ??
      formatMistake(format, unit) ??
      time?.entryMistake;
    this.unitMistake =
      conversionOrError instanceof Invalid && !tag?.awaitsMeasurement
        ? conversionOrError.reason
        : unitMismatch;
    this.unit = time ? '' : (shownUnit ?? '');
    this.min = validConversion?.toDisplayUnit(ends[0]) ?? ends[0];
    this.max = validConversion?.toDisplayUnit(ends[1]) ?? ends[1];

    const { min, max } = this;
    const span = Math.abs(max - min);
    const isBounded = span > 0 && span < Infinity;
    const shift = validConversion?.shift ?? 0;
    this.#configuredDecimals =
      props.decimals ??
      (tag?.decimals === undefined ? undefined : clamp(tag.decimals + shift, 0, MAX_DECIMALS));
    const stepExponent = isBounded ? Math.round(Math.log10(span / 100)) : Math.min(0, -shift);
    this.step =
      props.step ??
      time?.roundStep(isBounded ? span / 200 : 0) ??
      Math.max(
        Number(`1e${stepExponent}`),
        Number(`1e-${this.#configuredDecimals ?? MAX_DECIMALS}`),
      );
    this.#hasOwnStep = props.step !== undefined;
    const countsFromMin = props.step && !validConversion && (time?.round(min) ?? min) === min;
    this.#origin = Number.isFinite(min) && countsFromMin ? min : 0;
    this.#stepDecimals = Math.max(decimalsOf(this.step), decimalsOf(this.#origin));
    this.#defaultDecimals = isBounded
      ? Math.max(this.#stepDecimals, settingsOf({ min, max }).decimals)
      : 12;
    this.#convertedDecimals = Math.max(
      this.#stepDecimals,
      this.#configuredDecimals ?? -stepExponent,
    );

    // The limits are rounded as they are shown, so that the operator can type them. `fromDisplayUnit` uses the exact limits.
    this.low = this.#withoutNoise(this.toDisplayUnit(low));
    this.high = this.#withoutNoise(this.toDisplayUnit(high));
  }

  /** Converts from the unit of the tag, and rounds away the noise of a 32-bit float. */
  toDisplayUnit(value: number): number {
    if (!this.#conversion) return value;
    return roundTo(this.#conversion.toDisplayUnit(value), this.#convertedDecimals + 3);
  }

  /** Converts to the unit of the tag. Rounding must not move a value at a limit past that limit. */
  fromDisplayUnit(value: number): number {
    if (!this.#conversion) return value;
    const tagValue = this.#conversion.fromDisplayUnit(value);
    const [low, high] = this.#limits;
    return value < this.low || value > this.high ? tagValue : clamp(tagValue, low, high);
  }

  /** Whether a value in the unit of the tag lies within the write limits. */
  allows(tagValue: number): boolean {
    const [low, high] = this.#limits;
    return tagValue >= low && tagValue <= high;
  }

  /** A reading as a number in the unit that is shown, marked if it is out of range. */
  read(reading: Reading): Reading {
    if (this.unitMistake && reading.value !== null) return badReading(this.unitMistake);
    const shown = convertReading(asNumber(reading), (value) =>
      toNumber(this.toDisplayUnit(+value)),
    );
    const [min, max] = [this.min, this.max].map((end) =>
      this.#conversion ? roundTo(end, this.#convertedDecimals + 3) : end,
    );
    return withRange(shown, min!, max!);
  }

  get rangeMistake(): string | undefined {
    if (this.min === this.max) return `min and max are both ${this.min}. Make them differ.`;
    if (this.time && Math.abs(this.time.round(this.step) / this.step - 1) > 1e-6)
      return 'step: the format cannot show such a step. Use a larger step, or a finer format.';
    const first = this.snap(Number.isFinite(this.low) ? this.low : Math.min(0, this.high));
    return first < this.low || first > this.high
      ? 'no step lies within the write limits. Use a smaller step, or wider limits.'
      : undefined;
  }

  /** The nearest step that is within the limits. */
  snap(value: number, step = this.step): number {
    const first = Math.ceil(this.#stepsTo(this.low, step));
    const last = Math.floor(this.#stepsTo(this.high, step));
    return this.#valueAtStep(clamp(Math.round(this.#stepsTo(value, step)), first, last), step);
  }

  /**
   * Moves a value by a number of steps, and stops at a limit. From far outside the limits the move is
   * refused, since the first step would be a large jump.
   */
  move(from: number, steps: number, confirmed: unknown): number | Invalid {
    const start = this.#withoutNoise(from);
    const step = this.#hasOwnStep ? this.step : this.#lastDigitSize(from, confirmed);
    const position = this.#stepsTo(start, step);
    const count = steps > 0 ? Math.floor(position) : Math.ceil(position);
    const to = this.snap(this.#valueAtStep(count + steps, step), step);
    if (Math.sign(to - start) !== Math.sign(steps)) return from;
    const isJump = Math.abs(this.#stepsTo(to, step) - count) > Math.abs(steps);
    return isJump ? new Invalid('The next step is outside the limits.') : to;
  }

  /** How far along the range a value is, from 0 to 1. */
  fractionOf(value: number): number {
    return clamp((value - this.min) / (this.max - this.min), 0, 1) || 0;
  }

  /** Formats the number with no unit. No digit that the operator can set is left out. */
  digits(value: number, lang: string | undefined): string {
    if (this.time) return this.time.format(value, lang);
    value = this.#withoutNoise(value);
    if (this.#configuredDecimals !== undefined)
      return formatNumber(value, Math.max(this.#configuredDecimals, this.#stepDecimals), lang);
    if (this.open) {
      // A typed number can have more decimals than a step.
      const precision = Math.max(7, `${Math.trunc(value)}`.length + 3);
      return formatNumber(Number(value.toPrecision(precision)), 'plain', lang);
    }
    return formatNumber(Number(value.toFixed(this.#defaultDecimals)), 'plain', lang);
  }

  /** Whether showing a value would leave out some of its digits. */
  hasTooManyDecimals(value: number): boolean {
    return (
      !this.time &&
      this.#configuredDecimals !== undefined &&
      decimalsOf(value) > Math.max(this.#configuredDecimals, this.#stepDecimals)
    );
  }

  /** Formats the number with its unit. */
  text(value: number, lang: string | undefined): string {
    return `${this.digits(value, lang)} ${this.unit}`.trim();
  }

  /** Rounds away the digits that a unit conversion has added. A typed number has few digits, and keeps them. */
  #withoutNoise(value: number): number {
    if (!this.#conversion || this.time || !Number.isFinite(value)) return value;
    if (this.#configuredDecimals !== undefined) return roundTo(value, this.#convertedDecimals);
    return decimalsOf(value) <= this.#convertedDecimals + 2
      ? value
      : roundTo(value, this.#convertedDecimals + 1);
  }

  /** The size of the last digit shown. The confirmed value counts too, so that 4.9, 5 goes on to 5.1. */
  #lastDigitSize(...values: unknown[]): number {
    if (this.time) return this.time.resolution;
    if (this.#configuredDecimals !== undefined) return Number(`1e-${this.#configuredDecimals}`);
    const minDecimals = this.#stepDecimals;
    // Any further decimals are noise from the device or a conversion, and are too small for a step.
    const withoutConversion = this.open ? minDecimals + 2 : this.#defaultDecimals;
    const maxDecimals = this.#conversion ? minDecimals : withoutConversion;
    const shown = values.map((value) =>
      typeof value === 'number' ? decimalsOf(roundTo(value, maxDecimals)) : 0,
    );
    return Number(`1e-${Math.max(minDecimals, ...shown)}`);
  }

  /** The number of steps from the origin. Rounding keeps a floating-point error from moving a value off its step. */
  #stepsTo(value: number, step: number): number {
    return Number(((value - this.#origin) / step).toFixed(6));
  }

  #valueAtStep(count: number, step: number): number {
    if (this.time) return this.time.round(this.#origin + count * step);
    return roundTo(this.#origin + count * step, Math.max(this.#stepDecimals, decimalsOf(step)));
  }
}
