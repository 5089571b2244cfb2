import type { Given } from './given.js';

/**
 * For null, Vue sets a numeric property to 0 and then removes its attribute. That 0 must never be
 * shown, so every assigned 0 waits here until the next flush.
 */
let held: { given: Given; attribute: string } | undefined;

export function holdZero(given: Given, attribute: string): void {
  held = { given, attribute };
}

/** Applies the deferred 0. No removal of the attribute has followed, so the 0 was real. */
export function releaseZero(): void {
  const zero = held;
  held = undefined;
  zero?.given.set(zero.attribute, 0);
}

/**
 * Called when an attribute is removed. A deferred 0 for that attribute meant null, and is
 * discarded.
 */
export function dropZero(given: Given, attribute: string): void {
  if (held?.given !== given || held.attribute !== attribute) return;
  held = undefined;
  given.set(attribute, undefined);
}
