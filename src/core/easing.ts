import { quote } from './problem.js';
import type { PropertyMeta } from './property.js';
import { didYouMean } from './suggest.js';

/** Maps the fraction of time that has passed to the fraction of the distance, both from 0 to 1. */
export type Easing = (time: number) => number;

type Maker = (...numbers: number[]) => Easing | undefined;

export const easing = {
  type: 'string',
  cosmetic: true,
  description: 'A curve, such as linear, ease-in-out or spring.',
} as const satisfies PropertyMeta;

const linear: Easing = (time) => time;

function cubicBezier(x1 = NaN, y1 = NaN, x2 = NaN, y2 = NaN): Easing | undefined {
  if (!(Math.min(x1, x2) >= 0 && Math.max(x1, x2) <= 1 && Number.isFinite(y1 + y2))) return;
  const along = (a: number, b: number, t: number) =>
    3 * t * (1 - t) * (a * (1 - t) + b * t) + t ** 3;
  return (time) => {
    let t = 0.5;
    for (let step = 0.25; step > 1e-7; step /= 2) t += along(x1, x2, t) < time ? step : -step;
    return along(y1, y2, t);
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
const easings = new Map<string, Maker>([
  ['linear', () => linear],
  ['ease-out', () => (time) => 1 - (1 - time) ** 3],
  ['ease', () => cubicBezier(0.25, 0.1, 0.25, 1)],
  ['ease-in', () => (time) => time ** 3],
  ['ease-in-out', () => cubicBezier(0.65, 0, 0.35, 1)],
  ['cubic-bezier', cubicBezier],
  ['spring', spring],
  ['steps', steps],
]);

const MOST_NUMBERS = 4;
const known = new Map<string, Easing | undefined>();

function find(text: string): Easing | undefined {
  if (!known.has(text)) {
    const [name = '', ...numbers] = text
      .toLowerCase()
      .split(/[\s(,)]+/, 9)
      .filter(Boolean);
    if (known.size > 100) known.clear();
    const make = numbers.length > MOST_NUMBERS ? undefined : easings.get(name);
    known.set(text, make?.(...numbers.map(Number)));
  }
  return known.get(text);
}

export const easingOf = (text: string): Easing => find(text) ?? linear;

export const easingMistake = (text: string): string | undefined =>
  find(text)
    ? undefined
    : `easing: ${quote(text)} is not a known curve.${didYouMean(text, easings.keys())}`;
