import type { Given } from './given.js';

/** For null, Vue sets a property to 0 and then removes its attribute. Nothing may see that 0, so each waits. */
let held: { given: Given; attribute: string } | undefined;

export function holdZero(given: Given, attribute: string): void {
  held = { given, attribute };
}

/** No removal has followed, so it was a true 0. */
export function releaseZero(): void {
  const zero = held;
  held = undefined;
  zero?.given.set(zero.attribute, 0);
}

/** An attribute was removed. A 0 that waits for it stood for null. */
export function dropZero(given: Given, attribute: string): void {
  if (held?.given !== given || held.attribute !== attribute) return;
  held = undefined;
  given.set(attribute, undefined);
}
