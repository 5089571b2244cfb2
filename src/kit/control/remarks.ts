import { now } from '../../core/clock.js';
import type { Reading } from '../../core/reading.js';
import type { Remark } from '../commands/wording.js';
import type { Say } from '../panel/say.js';
import { timeText } from '../panel/time-text.js';
import type { Block } from './permission.js';

/** For this long, what became of a command is news. */
export const RECENT = 10_000;

/** An outcome that is no longer news gives its time, so that it is not taken for the present. */
export function dated(remark: Remark, at: number, lang: string | undefined): Remark {
  const age = now() - at;
  // Timers may fire a hair early.
  if (age < RECENT - 0.5) return remark;
  return { ...remark, words: `${remark.words} (${timeText(Date.now() - age, lang)})` };
}

export const remarkOnBlock = (block: Block | undefined): Remark | undefined =>
  block?.reason ? { words: block.reason, color: 'muted', symbol: 'lock' } : undefined;

/** A state that no choice is marked for, such as a fault or an old one, must still be seen. */
export const remarkOnState = ({ quality }: Reading, words: string, say: Say): Remark => ({
  words: say(`${quality === 'stale' ? 'Was' : 'Is'} ${words}`),
  color: 'ink',
});
