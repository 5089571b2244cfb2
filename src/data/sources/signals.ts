export const SIGNALS = ['sine', 'ramp', 'step', 'random-walk'] as const;

/** Gives a level from 0 to 1, for a time counted in periods. */
export type Signal = (periods: number) => number;

/** Makes a signal that is the same for the same seed, and out of step with those of other seeds. */
export function createSignal(shape: (typeof SIGNALS)[number], seed: string): Signal {
  const random = seededRandom(seed);
  const offset = random();
  if (shape === 'sine') return (periods) => 0.5 + Math.sin(2 * Math.PI * (periods + offset)) / 2;
  if (shape === 'ramp') return (periods) => periods % 1;
  if (shape === 'step') return (periods) => (periods % 1 < 0.5 ? 0 : 1);
  let level = offset;
  let last = 0;
  return (periods) => {
    level += (random() * 2 - 1) * Math.min(1, Math.sqrt(Math.abs(periods - last)));
    last = periods;
    // It bounces off both ends.
    return (level = 1 - Math.abs(1 - Math.abs(level)));
  };
}

/** A Lehmer generator, started from a hash of the seed. */
function seededRandom(seed: string): () => number {
  const MODULUS = 2 ** 31 - 1;
  let state = 1;
  const next = (salt = 0) => (state = ((state + salt) * 48271) % MODULUS || 1) / MODULUS;
  for (const character of `${seed}..`) next(character.charCodeAt(0));
  return () => next();
}
