import { normalize } from '../core/reading.js';
import { formatNumber } from '../i18n/format-number.js';
import type { TimeFormat } from '../i18n/time-format.js';
import type { Point } from './box.js';
import { polar } from './polar.js';

/** A mark on a scale. */
export interface Tick {
  readonly value: number;
  /** Where the tick meets the line of the scale. */
  readonly at: Point;
  /** The unit vector from the line towards the end of the tick and its label. */
  readonly towards: Point;
  /** Minor ticks have no label. */
  readonly label?: string;
}

const DIRECTIONS = { right: 90, down: 180, left: 270, up: 0 };

/** A scale at the origin, with the properties of `<cgi-scale>`. Give a `radius` or a `length`. */
export interface ScaleShape {
  readonly min: number;
  readonly max: number;
  readonly log?: boolean | undefined;
  readonly radius?: number | undefined;
  readonly startAngle?: number;
  readonly endAngle?: number;
  readonly length?: number | undefined;
  readonly direction?: keyof typeof DIRECTIONS;
  readonly flip?: boolean;
  readonly step?: number | undefined;
  readonly minor?: number | undefined;
  readonly decimals?: number | undefined;
  /** Labels the ticks as times. */
  readonly time?: TimeFormat | undefined;
}

/** The ticks of a scale in order of value, with four to seven round labels unless a `step` is given. */
export function scaleTicks(scale: ScaleShape, lang: string | undefined): Tick[] {
  const { min, max, log, decimals, radius, startAngle = 0, endAngle = 360 } = scale;
  const { length = 0, direction = 'right' } = scale;
  const side = scale.flip ? -1 : 1;
  const tickAt = (value: number): Tick => {
    const fraction = normalize(value, min, max, log);
    if (radius !== undefined) {
      const angle = startAngle + fraction * (endAngle - startAngle);
      return { value, at: polar(radius, angle), towards: polar(-side, angle) };
    }
    const heading = DIRECTIONS[direction];
    const towards = heading % 180 ? { x: 0, y: side } : { x: side, y: 0 };
    return { value, at: polar(length * fraction, heading), towards };
  };
  const [majors, minors, size] = (log && logTicks(min, max)) || linearTicks(scale);
  const isScientific = log && Math.min(min, max) < 1e-3;
  const ordinaryStyle = size >= 2500 ? 'compact' : 'plain';
  const style = decimals ?? (isScientific ? 'scientific' : ordinaryStyle);
  // On a full circle both ends meet, and one label is enough.
  const isFullCircle = radius !== undefined && Math.abs(endAngle - startAngle) >= 360;
  const labelled = isFullCircle && majors.includes(min) ? majors.filter((v) => v !== max) : majors;
  const labelOf = (value: number) =>
    scale.time?.format(value, lang) ?? formatNumber(value, style, lang);
  return [
    ...labelled.map((value) => ({ ...tickAt(value), label: labelOf(value) })),
    ...minors.map(tickAt),
  ].sort((a, b) => a.value - b.value);
}

/** The most ticks that one scale draws. */
export const MAX_TICKS = 1000;

/**
 * The leading digits of a step, the roundest first. Each comes with its number of minor divisions.
 */
const ROUND_STEPS = [
  [1, 5],
  [2, 4],
  [5, 5],
  [2.5, 5],
  [4, 4],
  [3, 3],
] as const;

/** The values of the major and of the minor ticks, and the size that decides how labels are written. */
export type Ticks = [majors: number[], minors: number[], size: number];

function linearTicks(scale: ScaleShape): Ticks {
  const { min, max } = scale;
  const automatic = chooseStep(min, max, scale.time);
  const step = scale.step || automatic.step;
  const minor = scale.minor ?? (scale.step ? 1 : automatic.minor);
  const minors = multiples(min, max, step / minor).filter(
    (value) => Math.abs(value / step - Math.round(value / step)) > 0.01,
  );
  return [multiples(min, max, step), minors, step];
}

/** The roundest step that gives four to seven labels, with a preference for labelled ends. */
export function chooseStep(
  min: number,
  max: number,
  time?: TimeFormat,
): { step: number; minor: number } {
  // Times are longer than numbers, so fewer of them fit.
  if (time) return { step: time.roundStep(Math.abs(max - min) / 5), minor: 1 };
  const magnitude = Math.floor(Math.log10(Math.abs(max - min)));
  let best = { step: Math.abs(max - min), minor: 1 };
  let bestScore = -Infinity;
  for (const [rank, [digits, minor]] of ROUND_STEPS.entries()) {
    for (const power of [magnitude, magnitude - 1]) {
      const step = Number(`${digits}e${power}`);
      const { count } = countMultiples(min, max, step);
      if (count < 4 || count > 7) continue;
      const ends = [min, max].filter((end) => countMultiples(end, end, step).count).length;
      const score = 2.5 * ends - rank;
      if (score <= bestScore) continue;
      best = { step, minor };
      bestScore = score;
    }
  }
  return best;
}

/**
 * The multiples of a step between two bounds, in ascending order and without floating-point errors.
 */
export function multiples(a: number, b: number, step: number): number[] {
  const { first, count } = countMultiples(a, b, step);
  if (!(count <= MAX_TICKS)) return [];
  return Array.from({ length: count }, (_, i) => Number(((first + i) * step).toPrecision(15)) + 0);
}

/**
 * Counts the multiples of a step between two bounds, and returns the factor of the first multiple.
 */
function countMultiples(a: number, b: number, step: number): { first: number; count: number } {
  const first = Math.ceil(Math.min(a, b) / step - 1e-9);
  return { first, count: Math.floor(Math.max(a, b) / step + 1e-9) - first + 1 };
}

/**
 * Major ticks at the powers of ten. If the range has fewer than three of those, also at 2 and 5
 * times each power.
 */
export function logTicks(min: number, max: number): Ticks | false {
  const [low, high] = [Math.log10(Math.min(min, max)), Math.log10(Math.max(min, max))];
  const valuesInRange = (...digits: number[]) =>
    multiples(low - 1, high, 1)
      .flatMap((power) => digits.map((digit) => Number(`${digit}e${power}`)))
      .filter((value) => (value - min) * (value - max) <= 0);
  const majors = [valuesInRange(1), valuesInRange(1, 2, 5)].find(({ length }) => length > 2);
  const minors = valuesInRange(2, 3, 4, 5, 6, 7, 8, 9).filter((value) => !majors?.includes(value));
  return !!majors && [majors, minors, 10 ** high / 4];
}
