import { quote } from './problem.js';
import type { PropertyMeta } from './property.js';
import { didYouMean } from './suggest.js';

/** How far a move has come, from 0 to 1, when a share of its time has passed. */
export type Easing = (time: number) => number;

type Maker = (...numbers: number[]) => Easing | undefined;

export const easing = {
  type: 'string',
  cosmetic: true,
  description: 'A curve, such as linear, ease-in-out or spring.',
} as const satisfies PropertyMeta;

const linear: Easing = (time) => time;

/** By name. A maker gets the numbers in brackets, and gives nothing if they don't suit. */
export const easings = new Map<string, Maker>([
  ['linear', () => linear],
  ['ease-out', () => (time) => 1 - (1 - time) ** 3],
]);

const known = new Map<string, Easing | undefined>();

function find(text: string): Easing | undefined {
  if (!known.has(text)) {
    const [name = '', ...numbers] = text
      .toLowerCase()
      .split(/[\s(,)]+/, 9)
      .filter(Boolean);
    if (known.size > 100) known.clear();
    known.set(text, easings.get(name)?.(...numbers.map(Number)));
  }
  return known.get(text);
}

export const easingOf = (text: string): Easing => find(text) ?? linear;

export const easingMistake = (text: string): string | undefined =>
  find(text) ? undefined : `easing: ${quote(text)} is no curve.${didYouMean(text, easings.keys())}`;
