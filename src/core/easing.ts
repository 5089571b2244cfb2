import { quote } from './problem.js';
import type { PropertyMeta } from './property.js';
import { didYouMean } from './suggest.js';

/** Maps the fraction of time that has passed to the fraction of the distance, both from 0 to 1. */
export type Easing = (time: number) => number;

type EasingFactory = (...numbers: number[]) => Easing | undefined;

export const easing = {
  type: 'string',
  cosmetic: true,
  description: 'A curve, such as linear, ease-in-out or spring.',
} as const satisfies PropertyMeta;

const linear: Easing = (time) => time;

function cubicBezier(x1 = NaN, y1 = NaN, x2 = NaN, y2 = NaN): Easing | undefined {
  if (!(Math.min(x1, x2) >= 0 && Math.max(x1, x2) <= 1 && Number.isFinite(y1 + y2))) return;
  const coordinateAt = (a: number, b: number, t: number) =>
    3 * t * (1 - t) * (a * (1 - t) + b * t) + t ** 3;
  return (time) => {
    let t = 0.5;
    for (let step = 0.25; step > 1e-7; step /= 2)
      t += coordinateAt(x1, x2, t) < time ? step : -step;
    return coordinateAt(y1, y2, t);
  };
}

/**
 * A damped spring, released at rest. It is within a thousandth of its goal at the end of the
 * duration.
 */
function spring(bounce = 0.4): Easing | undefined {
  if (!(bounce >= 0 && bounce < 1)) return undefined;
  const decay = 9.5;
  const frequency = decay * Math.sqrt(1 / (1 - bounce) ** 2 - 1) || 1e-6;
  return (time) => {
    const swing = Math.cos(frequency * time) + (decay / frequency) * Math.sin(frequency * time);
    return 1 - Math.exp(-decay * time) * swing;
  };
}

const steps = (count = 1): Easing | undefined =>
  Number.isInteger(count) && count > 0 ? (time) => Math.floor(time * count) / count : undefined;

/**
 * The curves by name. Each factory gets the numbers in brackets, and returns `undefined` if they
 * are invalid.
 */
const easings = new Map<string, EasingFactory>([
  ['linear', () => linear],
  ['ease-out', () => (time) => 1 - (1 - time) ** 3],
  ['ease', () => cubicBezier(0.25, 0.1, 0.25, 1)],
  ['ease-in', () => (time) => time ** 3],
  ['ease-in-out', () => cubicBezier(0.65, 0, 0.35, 1)],
  ['cubic-bezier', cubicBezier],
  ['spring', spring],
  ['steps', steps],
]);

const MAX_ARGUMENTS = 4;
const parsedEasings = new Map<string, Easing | undefined>();

function parseEasing(text: string): Easing | undefined {
  if (!parsedEasings.has(text)) {
    const [name = '', ...numbers] = text
      .toLowerCase()
      .split(/[\s(,)]+/, 9)
      .filter(Boolean);
    if (parsedEasings.size > 100) parsedEasings.clear();
    const make = numbers.length > MAX_ARGUMENTS ? undefined : easings.get(name);
    parsedEasings.set(text, make?.(...numbers.map(Number)));
  }
  return parsedEasings.get(text);
}

export const easingOf = (text: string): Easing => parseEasing(text) ?? linear;

export const easingMistake = (text: string): string | undefined =>
  parseEasing(text)
    ? undefined
    : `easing: ${quote(text)} is not a known curve.${didYouMean(text, easings.keys())}`;

export interface Move<T> {
  readonly from: T;
  readonly to: T;
  /** The fraction of the duration that has passed. */
  time: number;
}

/** The remainder, which unlike `%` is never negative. */
export const modulo = (value: number, turn: number): number => ((value % turn) + turn) % turn;

/**
 * The unfinished moves of an eased value. They are added together: if each move replaced the last,
 * a curve that starts slowly would never get going when values arrive quickly.
 */
export class EasedMoves<T> {
  list: Move<T>[] = [];

  add(from: T, to: T): void {
    const notYetDrawn = this.list.at(-1)?.time === 0 ? this.list.pop() : undefined;
    this.list.push({ from: notYetDrawn?.from ?? from, to, time: 0 });
  }

  /** Advances all moves by a fraction of the duration. */
  advance(fraction: number): void {
    for (const move of this.list) move.time += fraction;
    this.list = this.list.filter(({ time }) => time < 1);
  }

  clear(): void {
    this.list.length = 0;
  }

  /**
   * The current position of a number on its way to `goal`. With `turn`, the length of a full
   * circle, it takes the shorter way around.
   */
  position(goal: number, ease: Easing, turn?: number): number {
    let position = goal;
    for (const { from, to, time } of this.list) {
      const distance = Number(from) - Number(to);
      const shortest = turn ? modulo(distance + turn / 2, turn) - turn / 2 : distance;
      position += shortest * (1 - ease(time));
    }
    return turn ? modulo(position, turn) : position;
  }
}
