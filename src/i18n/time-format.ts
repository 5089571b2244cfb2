import { Invalid, toDuration } from '../core/convert.js';
import { quote } from '../core/problem.js';
import { formatNumber } from './format-number.js';
import { millisecondsIn } from './units.js';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const FIELD_SIZES: Record<string, number> = { h: HOUR, m: MINUTE, s: SECOND };
/** In milliseconds. */
const ROUND_STEPS = [
  ...[1, 2, 5, 10, 20, 50, 100, 200, 500],
  ...[SECOND, MINUTE].flatMap((size) => [1, 2, 5, 10, 15, 30].map((count) => count * size)),
  ...[1, 2, 3, 6, 12, 24].map((count) => count * HOUR),
];

/** A date, the fields of a clock, and the decimals of a second. */
const PATTERN =
  /^(?:(yyyy([-/.])mm\2dd|dd([-/.])mm\3yyyy|mm\/dd\/yyyy)(?: (?=hh)|$))?(hh?:mm(?::ss)?|mm?:ss)?(?:(?<=ss)[.,]([s0f]{1,3}))?$/i;

/** Checks the text of a `format`. */
export function checkTimePattern(pattern: string): Invalid | undefined {
  if (PATTERN.test(pattern) || /^none$/i.test(pattern)) return undefined;
  return new Invalid(
    `${quote(pattern)} is not a format for times. Write one like h:mm:ss, m:ss.S, HH:mm or yyyy-MM-dd HH:mm.`,
  );
}

/** Reports a `format` on a value whose unit is no unit of time. */
export function formatMistake(pattern?: string, unit?: string): string | undefined {
  if (!pattern || !unit || !PATTERN.test(pattern) || millisecondsIn(unit)) return undefined;
  return `format: ${quote(unit)} is not a unit of time. Give the value the unit ms, s, min or h.`;
}

/** Writes and reads time spans, times of day and dates, by a pattern such as `h:mm:ss`. */
export class TimeFormat {
  /** The date's part of the pattern, in lower case. */
  readonly #date: string | undefined;
  /** The fields before the decimals, such as `h`, `mm` and `ss`. */
  readonly #fields: string[];
  readonly #decimals: number;
  /** The sizes of the value's unit and of the last digit shown, in milliseconds. */
  readonly #unitSize: number;
  readonly #digitSize: number;

  /** There is no format for `none`, for a wrong pattern, or for a unit that is not one of time. */
  static of(pattern: string | undefined, unit: string | undefined): TimeFormat | undefined {
    const isValid = pattern && PATTERN.test(pattern) && !formatMistake(pattern, unit);
    return isValid ? new TimeFormat(pattern, unit) : undefined;
  }

  private constructor(
    readonly pattern: string,
    readonly unit: string | undefined,
  ) {
    const [, date, , , clock, decimals = ''] = PATTERN.exec(pattern)!;
    this.#date = date?.toLowerCase();
    this.#fields = clock?.toLowerCase().split(':') ?? [];
    this.#decimals = decimals.length;
    this.#unitSize = (unit && millisecondsIn(unit)) || SECOND;
    this.#digitSize = (clock ? sizeOf(this.#fields.at(-1)!) : DAY) / 10 ** decimals.length;
  }

  /** The size of the last digit shown, in the value's unit. */
  get resolution(): number {
    return this.#digitSize / this.#unitSize;
  }

  /** The characters besides digits that an operator needs to type a value. */
  get separators(): string[] {
    return this.#decimals ? [':', '.'] : [':'];
  }

  /** Why a control cannot use this format, if it cannot. */
  get entryMistake(): string | undefined {
    if (!this.#date) return undefined;
    if (!this.#fields.length) return 'format: a control needs the time too. Add HH:mm.';
    return this.unit ? undefined : 'format: to write a date, give the value the unit ms or s.';
  }

  /** The nearest value that the format shows in full. */
  round(value: number): number {
    return (Math.round(value / this.resolution) * this.#digitSize) / this.#unitSize + 0;
  }

  /** The smallest round step of at least `least`, such as 15 s or 6 h, in the value's unit. */
  roundStep(least: number): number {
    const size = Math.max(this.#digitSize, least * this.#unitSize);
    const magnitude = 10 ** Math.floor(Math.log10(size / HOUR)) * HOUR;
    const steps = [...ROUND_STEPS, ...[2, 5, 10].map((count) => count * magnitude)];
    return steps.find((step) => step >= size)! / this.#unitSize;
  }

  format(value: number, lang: string | undefined): string {
    const instant = this.#instantOf(value);
    if (instant) {
      const year = instant.getFullYear();
      // Such a year comes from a wrong unit, and must not pass for a date.
      return year > 0 && year < 10_000
        ? this.#instantText(instant)
        : formatNumber(value, 'plain', lang);
    }
    const digits = Math.round(Math.abs(value) / this.resolution);
    if (!Number.isSafeInteger(digits)) return formatNumber(value, 'plain', lang);
    return (value < 0 && digits ? '-' : '') + this.#clockText(digits * this.#digitSize);
  }

  /**
   * Reads what an operator has typed. Every field is needed, since 1:30 could be hours or minutes.
   * @param present The present value. If that is a timestamp, a time of day keeps its date.
   */
  parse(typed: string, present: number | undefined): number | undefined {
    const text = typed.normalize('NFKC').trim().replace('−', '-');
    const instant = present === undefined ? undefined : this.#instantOf(present);
    if (this.#date) return this.#parseDate(text);
    const span = this.#parseSpan(text.replace(/^-/, ''));
    if (span === undefined || span % this.#digitSize) return undefined;
    const signed = text.startsWith('-') ? -span : span;
    if (this.#isTimeOfDay && (signed < 0 || signed > DAY)) return undefined;
    if (!instant) return signed / this.#unitSize + 0;
    instant.setHours(0, 0, 0, span);
    return timeOfDay(instant) === span ? +instant / this.#timestampUnit(present!) : undefined;
  }

  get #isTimeOfDay(): boolean {
    return this.pattern.startsWith('HH');
  }

  /** With no unit, a timestamp's size tells: 1e11 ms is in 1973, and 1e11 s is in 5138. */
  #timestampUnit(value: number): number {
    return !this.unit && Math.abs(value) >= 1e11 ? 1 : this.#unitSize;
  }

  /** A time of day that is more than a year after midnight is a timestamp. */
  #instantOf(value: number): Date | undefined {
    const time = value * this.#timestampUnit(value);
    return this.#date || (this.#isTimeOfDay && time > 366 * DAY) ? new Date(time) : undefined;
  }

  #instantText(instant: Date): string {
    const date = this.#date
      ?.replace('yyyy', padded(instant.getFullYear(), 4))
      .replace('mm', padded(instant.getMonth() + 1, 2))
      .replace('dd', padded(instant.getDate(), 2));
    return `${date ?? ''} ${this.#clockText(timeOfDay(instant))}`.trim();
  }

  /** The first field takes all that is left, so 26 hours read 26:00:00. */
  #clockText(milliseconds: number): string {
    const fields = this.#fields.map((field, index) => {
      const count = Math.floor(milliseconds / sizeOf(field));
      return padded(index ? count % 60 : count, field.length);
    });
    const decimals = padded(milliseconds % SECOND, 3).slice(0, this.#decimals);
    const mark = this.pattern.at(-this.#decimals - 1)!;
    return fields.join(':') + (decimals && mark + decimals);
  }

  /** In milliseconds. A number with a unit, such as 90 s, is a span too. */
  #parseSpan(text: string): number | undefined {
    if (text === '0') return 0;
    if (!/[a-z]$/i.test(text)) return this.#parseClock(text);
    const duration = /[.,]\d{3}\D/.test(text) ? undefined : toDuration(text);
    return typeof duration === 'number' ? Number(duration.toFixed(3)) : undefined;
  }

  #parseClock(text: string): number | undefined {
    const [, clock, decimals = ''] = /^(\d{1,9}(?::[0-5]\d)+)(?:[.,](\d{1,3}))?$/.exec(text) ?? [];
    const counts = clock?.split(':').map(Number) ?? [];
    if (counts.length !== this.#fields.length) return undefined;
    const whole = counts.reduce(
      (sum, count, index) => sum + count * sizeOf(this.#fields[index]!),
      0,
    );
    return whole + Number(decimals.padEnd(3, '0'));
  }

  #parseDate(text: string): number | undefined {
    const [, ...typed] = /^(\d+)\D(\d+)\D(\d+)\D+(.+)$/.exec(text) ?? [];
    const names = this.#date!.split(/\W/);
    const [year, month, day] = ['yyyy', 'mm', 'dd'].map((name) =>
      Number(typed[names.indexOf(name)]),
    );
    const time = this.#parseClock(typed[3] ?? '');
    if (time === undefined || time % this.#digitSize) return undefined;
    const instant = new Date(year!, month! - 1, day, 0, 0, 0, time);
    // `Date` would turn 31 April into 1 May, and move a time that daylight saving skips.
    const exists =
      year! >= 1000 &&
      instant.getFullYear() === year &&
      instant.getMonth() === month! - 1 &&
      timeOfDay(instant) === time;
    return exists ? +instant / this.#unitSize : undefined;
  }
}

const sizeOf = (field: string): number => FIELD_SIZES[field[0]!]!;

const padded = (count: number, length: number): string => `${count}`.padStart(length, '0');

/** The local time of day, in milliseconds. */
const timeOfDay = (instant: Date): number =>
  instant.getHours() * HOUR +
  instant.getMinutes() * MINUTE +
  instant.getSeconds() * SECOND +
  instant.getMilliseconds();
