import { hasModifier, isActivating } from '../../markup/input/key-meaning.js';
import { indexAfterKey, type Moves } from '../panel/keys.js';

/** How many steps a key moves by. */
export const KEY_STEPS: Record<string, number | undefined> = {
  ArrowUp: 1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
};

/** Key presses, or clicks on a stepper, that follow one another within this are one gesture. */
export const RUN_PAUSE = 600;

/** Where a key leads among choices, if anywhere. A letter leads to the next with that initial. */
export function choiceAfter(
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

/** A key that is held is one press, and not a stream of commands. */
export function chooses(event: KeyboardEvent): boolean {
  if (!isActivating(event)) return false;
  event.preventDefault();
  return !event.repeat;
}

/** 1 if right is onwards in an element's text, and -1 if it is back. */
export const rightwardsIn = (element: Element): number =>
  getComputedStyle(element).direction === 'rtl' ? -1 : 1;
