import type { SceneEvent } from '../../core/event.js';
import { quote } from '../../core/problem.js';
import { didYouMean } from '../../core/suggest.js';
import { USED } from '../../input/send-input.js';
import { fieldOf } from './detail.js';

const MODIFIERS = ['ctrl', 'alt', 'shift', 'meta'];
const NAMED_KEYS = `Enter Space Escape Tab Backspace Delete Insert Home End PageUp PageDown ArrowUp
  ArrowDown ArrowLeft ArrowRight Shift Control Alt Meta Pause ContextMenu`.split(/\s+/);

/** Reads `ArrowUp + Ctrl+s`: each key in lower case, with the modifiers that must be held. */
const chordsIn = (keys: string): { key: string; modifiers: string[] }[] =>
  keys
    .toLowerCase()
    .split(/(?<=\S),?\s+|(?<=\w),(?=\w)/)
    .map((chord) => {
      const parts = chord.split(/(?<=\w)\+(?=.)/);
      return { key: parts.at(-1)!, modifiers: parts.slice(0, -1) };
    });

/** Returns the mistake in the list of keys in an attribute, if there is one. */
export function keysMistake(attribute: string, keys: string | undefined): string | undefined {
  for (const { key, modifiers } of keys ? chordsIn(keys) : []) {
    const isNamedKey = NAMED_KEYS.some((name) => name.toLowerCase() === key) || /^f\d+$/.test(key);
    const unknownName = modifiers.find((name) => !MODIFIERS.includes(name));
    if (unknownName)
      return `${attribute}: ${quote(unknownName)} is not one of Ctrl, Alt, Shift and Meta.`;
    if (isNamedKey || [...key].length === 1) continue;
    const hint = didYouMean(key, NAMED_KEYS) || didYouMean(`arrow${key}`, NAMED_KEYS);
    return `${attribute}: there is no key ${quote(key)}.${hint}`;
  }
}

/** Whether an event is for one of some keys. For a match, the browser's default action is prevented. */
export function claimKey(event: SceneEvent, keys: string): boolean {
  const pressed = String(fieldOf(event, 'key')).replace(' ', 'space').toLowerCase();
  // Which symbols need Shift depends on the keyboard layout.
  const isSymbol = pressed.length === 1 && pressed === pressed.toUpperCase();
  const relevantModifiers = MODIFIERS.filter(
    (name) => !(isSymbol && name === 'shift') && name !== pressed.replace('control', 'ctrl'),
  );
  const matches = chordsIn(keys).some(
    ({ key, modifiers }) =>
      key === pressed &&
      relevantModifiers.every(
        (name) => modifiers.includes(name) === !!fieldOf(event, `${name}Key`),
      ),
  );
  if (matches) event.reply(USED);
  return matches;
}
