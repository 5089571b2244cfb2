import { now } from './clock.js';
import { Invalid, toNumber } from './convert.js';
import { quote } from './problem.js';

/** From best to worst. */
export const QUALITIES = ['good', 'uncertain', 'stale', 'bad', 'no-data'] as const;
export type Quality = (typeof QUALITIES)[number];
export type Value = number | boolean | string;

/** A value, and how far it can be trusted. */
export interface Reading<T extends Value = Value> {
  /** `null` when the quality is `bad` or `no-data`, so that nothing can show it by mistake. */
  readonly value: T | null;
  readonly quality: Quality;
  /** When it was measured, in milliseconds since 1970. */
  readonly time: number;
  /** Present when the value lies outside its range. */
  readonly range?: 'over' | 'under';
  /** Why a reading is `bad` or `uncertain`, when that is known. */
  readonly message?: string;
  /**
   * When a `stale` reading arrived, as a value of `now()`. Its age is counted from this time.
   * Absent if unknown.
   */
  readonly arrived?: number;
  /**
   * @internal If the same network message also has a later sample: how many milliseconds older this
   * one is than the newest.
   */
  readonly earlierBy?: number;
  /**
   * For a reading that was forced in the inspector: the text of its badge. Such a reading is never
   * `good`.
   */
  readonly forced?: string;
}

export const NO_DATA: Reading<never> = Object.freeze({ value: null, quality: 'no-data', time: 0 });

export const badReading = (message: string, time = now()): Reading<never> => ({
  value: null,
  quality: 'bad',
  time,
  message,
});

/** The worse of two qualities. */
export const worst = (a: Quality, b: Quality): Quality =>
  QUALITIES.indexOf(a) > QUALITIES.indexOf(b) ? a : b;

/** Makes a reading from any value that a program or a device may supply. */
export function readingOf(value: unknown, quality: Quality = 'good', time = now()): Reading {
  if (value instanceof Invalid) return badReading(value.reason, time);
  if (quality === 'bad' || quality === 'no-data') return { value: null, quality, time };
  if (value === null || value === undefined) return { ...NO_DATA, time };
  if (typeof value !== 'string' && typeof value !== 'boolean' && !Number.isFinite(value)) {
    return badReading(`${quote(value)} is not a number, a boolean or text.`, time);
  }
  const reading = { value: value as Value, quality, time };
  return quality === 'stale' ? { ...reading, arrived: now() } : reading;
}

/** The same reading with its value converted. Blank text is `no-data`, and a failure is `bad`. */
export function convertReading<T extends Value>(
  reading: Reading,
  convert: (value: Value) => T | Invalid,
): Reading<T> {
  const { value, time } = reading;
  if (value === null) return reading as Reading<T>;
  if (typeof value === 'string' && !value.trim()) return { ...NO_DATA, time };
  const converted = convert(value);
  if (converted instanceof Invalid) return badReading(converted.reason, time);
  return Object.is(converted, value) ? (reading as Reading<T>) : { ...reading, value: converted };
}

/**
 * The same reading with its value converted to a number, or a bad reading if the conversion fails.
 */
export const asNumber = (reading: Reading): Reading<number> => convertReading(reading, toNumber);

/**
 * The same reading, with `range` set if the value is outside two bounds. The bounds may be in
 * either order.
 */
export function withRange<T extends Value>(reading: Reading<T>, a: number, b: number): Reading<T> {
  const range = typeof reading.value === 'number' ? rangeOf(reading.value, a, b) : undefined;
  if (range === reading.range) return reading;
  const marked = { ...reading, range };
  if (!range) delete marked.range;
  return marked;
}

/** Whether a value is over or under two bounds. The bounds may be in either order. */
export function rangeOf(value: number, a: number, b: number): Reading['range'] {
  if (value > Math.max(a, b)) return 'over';
  return value < Math.min(a, b) ? 'under' : undefined;
}

export const isHealthy = (reading: Reading): boolean =>
  reading.quality === 'good' && !reading.range;

/**
 * For a reading that also depends on `other`: the same value, with the worse quality of the two.
 */
export function withWorseQuality(reading: Reading, other: Reading): Reading {
  const combined = noBetterThan(reading, other);
  const forced = reading.forced ?? other.forced;
  return forced ? { ...combined, forced } : combined;
}

function noBetterThan(reading: Reading, other: Reading): Reading {
  const worse = worst(other.quality, reading.quality) !== reading.quality;
  if (other.value === null && (worse || reading.value === null)) return other;
  if (reading.value === null || isHealthy(other)) return reading;
  const range = reading.range ?? other.range;
  // If both are stale, the older one counts. A reading of unknown age is taken as the older.
  const older = other.quality === 'stale' && (other.arrived ?? 0) < reading.arrived!;
  return { ...(worse || older ? other : reading), value: reading.value, ...(range && { range }) };
}

export const differs = (a: Reading | undefined, b: Reading | undefined): boolean =>
  a?.value !== b?.value || a?.quality !== b?.quality;

/** The position of a value in a range, as a fraction: 0 at `from` and 1 at `to`. */
export const normalize = (value: number, from: number, to: number, log = false): number =>
  log ? Math.log(Math.max(0, value) / from) / Math.log(to / from) : (value - from) / (to - from);

/** Returns an error message if a logarithmic scale has an end at or below zero. */
export const logMistake = (
  log: boolean | undefined,
  ends: readonly number[],
): string | undefined =>
  log && ends.some((end) => end <= 0) ? 'log: both ends of the range must be above 0.' : undefined;
