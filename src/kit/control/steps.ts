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
import type { TagSpec } from '../../data/tags/tag-spec.js';
import { inherit, settingsOf } from '../instrument/settings.js';
import type { Control, NumericProps } from './control.js';
import type { TagWatch } from './tag-watch.js';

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

/** The numbers that a control may write, and how it shows one. */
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
  /** Why its unit can't be converted, or is not that of its tag. */
  readonly misfit: string | undefined;
  readonly #conversion: Conversion | undefined;
  /** `low` and `high` in the unit of the data. */
  readonly #limits: readonly [number, number];
  /** Where steps are counted from. */
  readonly #origin: number;
  readonly #hasOwnStep: boolean;
  readonly #stepDecimals: number;
  readonly #givenDecimals: number | undefined;
  readonly #usualDecimals: number;
  readonly #convertedDecimals: number;

  /** With `open`, it has no ends but those that are given, and may go where the tag may be written. */
  constructor(
    own: NumericProps,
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
    this.misfit = found instanceof Invalid && !tag?.awaitsMeasurement ? found.reason : wrongUnit;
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

    // As they read, so that a value at a limit can be set again. `fromShown` keeps to the true ones.
    this.low = this.#asRead(this.toShown(low));
    this.high = this.#asRead(this.toShown(high));
  }

  /** From the unit of the data. It drops the noise of a device that keeps its numbers in 32 bits. */
  toShown(value: number): number {
    if (!this.#conversion) return value;
    return rounded(this.#conversion.toShown(value), this.#convertedDecimals + 3);
  }

  /** To the unit of the data. Rounding must not take a limit beyond itself. */
  fromShown(value: number): number {
    if (!this.#conversion) return value;
    const stored = this.#conversion.fromShown(value);
    const [low, high] = this.#limits;
    return value < this.low || value > this.high ? stored : Math.min(high, Math.max(low, stored));
  }

  /** A reading as a number in the unit that is shown, marked if it is out of range. */
  read(reading: Reading): Reading {
    if (this.misfit && reading.value !== null) return badReading(this.misfit);
    const shown = convertReading(asNumber(reading), (value) => toNumber(this.toShown(+value)));
    const [min, max] = [this.min, this.max].map((end) =>
      this.#conversion ? rounded(end, this.#convertedDecimals + 3) : end,
    );
    return withRange(shown, min!, max!);
  }

  get mistake(): string | undefined {
    if (this.min === this.max) return `min and max are both ${this.min}. Make them differ.`;
    const first = this.snap(Number.isFinite(this.low) ? this.low : Math.min(0, this.high));
    return first < this.low || first > this.high
      ? 'no step of it lies within the write limits.'
      : undefined;
  }

  /** The nearest step that is within the limits. */
  snap(value: number, step = this.step): number {
    const first = Math.ceil(this.#count(this.low, step));
    const last = Math.floor(this.#count(this.high, step));
    return this.#at(Math.min(last, Math.max(first, Math.round(this.#count(value, step)))), step);
  }

  /**
   * Some steps on from a value. At a limit, or beyond it, going further changes nothing. From far
   * beyond a limit there is no way back by steps, as the first would be a jump.
   */
  move(from: number, steps: number, confirmed: unknown): number | Invalid {
    const start = this.#asRead(from);
    const step = this.#hasOwnStep ? this.step : this.#lastDigit(from, confirmed);
    const count = Math[steps > 0 ? 'floor' : 'ceil'](this.#count(start, step));
    const to = this.snap(this.#at(count + steps, step), step);
    if (Math.sign(to - start) !== Math.sign(steps)) return from;
    const isJump = Math.abs(this.#count(to, step) - count) > Math.abs(steps);
    return isJump ? new Invalid('The next step is outside the limits.') : to;
  }

  /** How far along the range a value is, from 0 to 1. */
  share(value: number): number {
    return Math.min(1, Math.max(0, (value - this.min) / (this.max - this.min))) || 0;
  }

  /** The number alone. It never hides a digit that the operator can set. */
  digits(value: number, lang: string | undefined): string {
    value = this.#asRead(value);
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
  hides(value: number): boolean {
    return (
      this.#givenDecimals !== undefined &&
      decimalsOf(value) > Math.max(this.#givenDecimals, this.#stepDecimals)
    );
  }

  text(value: number, lang: string | undefined): string {
    return `${this.digits(value, lang)} ${this.unit}`.trim();
  }

  /** A converted number without the digits that nobody set. One that was typed has few, and keeps them. */
  #asRead(value: number): number {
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

/** A control's steps. A mistake in them is the control's own. */
export function stepsOf(
  control: Control<NumericProps>,
  { spec, target }: Partial<Pick<TagWatch, 'spec' | 'target'>>,
  open: boolean,
): Steps {
  const steps = new Steps(control.props, spec, open);
  // The unit may be that of a tag which is yet to be declared, and so takes no commands.
  const early = control.props.tag && !spec && !target?.store.arrivals(target.tag);
  const message = (early ? undefined : steps.misfit) ?? steps.mistake;
  control.flag('(range)', message ? { code: 'bad-value', message } : undefined);
  return steps;
}
