import { Behavior } from '../../core/behavior.js';
import type { SceneEvent } from '../../core/event.js';
import { quote } from '../../core/problem.js';
import { didYouMean } from '../../core/suggest.js';
import { USED } from '../../input/send-input.js';
import { field } from '../detail.js';

const MODIFIERS = ['ctrl', 'alt', 'shift', 'meta'];
const NAMED_KEYS = `Enter Space Escape Tab Backspace Delete Insert Home End PageUp PageDown ArrowUp
  ArrowDown ArrowLeft ArrowRight Shift Control Alt Meta Pause ContextMenu`.split(/\s+/);

export class CheckKeyBehavior extends Behavior.with({
  name: 'Check key',
  role: 'condition',
  suits: ['key', 'key-up'],
  category: 'Conditions',
  description: 'Matches a key. The browser then leaves that key alone.',
  properties: {
    keys: {
      type: 'string',
      required: true,
      description: 'One or more, with spaces between: `ArrowUp + Ctrl+s Space F2`.',
    },
    noRepeat: { type: 'boolean', description: 'Ignores the repeats of a key that is held.' },
  },
}) {
  override validate(): string | undefined {
    for (const { key, held } of this.#chords) {
      const named = NAMED_KEYS.some((name) => name.toLowerCase() === key) || /^f\d+$/.test(key);
      const stranger = held.find((name) => !MODIFIERS.includes(name));
      if (stranger) return `keys: ${quote(stranger)} is not one of Ctrl, Alt, Shift and Meta.`;
      if (named || [...key].length === 1) continue;
      const hint = didYouMean(key, NAMED_KEYS) || didYouMean(`arrow${key}`, NAMED_KEYS);
      return `keys: there is no key ${quote(key)}.${hint}`;
    }
  }

  override test(event: SceneEvent): boolean {
    const pressed = String(field(event, 'key')).replace(' ', 'space').toLowerCase();
    // Which signs need Shift depends on the keyboard.
    const isSign = pressed.length === 1 && pressed === pressed.toUpperCase();
    const counted = MODIFIERS.filter(
      (name) => !(isSign && name === 'shift') && name !== pressed.replace('control', 'ctrl'),
    );
    const matches = this.#chords.some(
      ({ key, held }) =>
        key === pressed &&
        counted.every((name) => held.includes(name) === !!field(event, `${name}Key`)),
    );
    if (matches) event.reply(USED);
    return matches && !(this.props.noRepeat && field(event, 'repeat'));
  }

  get #chords(): { key: string; held: string[] }[] {
    return (this.props.keys ?? '')
      .toLowerCase()
      .split(/(?<=\S),?\s+|(?<=\w),(?=\w)/)
      .map((chord) => {
        const held = chord.split(/(?<=\w)\+(?=.)/);
        return { key: held.pop()!, held };
      });
  }
}
