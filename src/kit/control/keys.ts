import { hasModifier, isActivating } from '../../markup/input/key-meaning.js';
import { indexAfterKey, type Moves } from '../panel/keys.js';

const STEPS_OF_KEY: Record<string, number | undefined> = {
  ArrowUp: 1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
};

/** How many steps a key moves a number by: one for an arrow up or down, and ten for Page Up or Down. */
export const stepsOfKey = (event: KeyboardEvent): number | undefined =>
  hasModifier(event) ? undefined : STEPS_OF_KEY[event.key];

/** Steps that follow one another within this many milliseconds are sent as one command. */
export const STEP_PAUSE = 600;

/** The index of the choice that a key moves to, if any. A letter moves to the next choice that starts with it. */
export function choiceAfterKey(
  event: KeyboardEvent,
  from: number,
  labels: { readonly length: number; at(index: number): string | undefined },
  moves?: Moves,
): number | undefined {
  const { key } = event;
  const { length } = labels;
  if (hasModifier(event) || !length) return undefined;
  if (key.length > 1 || key === ' ') return indexAfterKey(key, from, length, moves);
  for (let count = 1; count <= length; count++) {
    const index = (from + count) % length;
    if (labels.at(index)?.toLowerCase().startsWith(key.toLowerCase())) return index;
  }
  return undefined;
}

/** Returns true for a new press of Enter or Space, but not for a repeat. Prevents the default action of both. */
export function takeActivationKey(event: KeyboardEvent): boolean {
  if (!isActivating(event)) return false;
  event.preventDefault();
  return !event.repeat;
}

/** 1 if an element's text runs from left to right, and -1 if it runs from right to left. */
export const textDirectionOf = (element: Element): number =>
  getComputedStyle(element).direction === 'rtl' ? -1 : 1;
