import { now } from '../../../core/clock.js';
import type { Reading } from '../../../core/reading.js';
import type { Token } from '../../../nodes/tokens.js';
import type { Sign } from '../../panel/look.js';
import type { Say } from '../../panel/say.js';
import { timeText } from '../../panel/time-text.js';
import type { Request } from './commander.js';
import type { Block } from './permission.js';

/** One thing that a control says beneath itself. */
export interface Remark {
  readonly words: string;
  readonly color: Token;
  readonly symbol?: Sign | 'none' | undefined;
}

/** Its topic and the cause are for the link status and the audit. Under a button they would take six lines. */
const ABOUT_A_DEVICE = /^The device at .* (is offline|has given no sign of life yet)\b.*/s;

const inSentence = (reason = '') =>
  reason.replace(/^[A-Z](?=[a-z ])/, (first) => first.toLowerCase()).replace(/\.$/, '');

/** `what` is the value in the control's own words. */
export function remarkOnRequest(request: Request, what: string, say: Say): Remark {
  const { status } = request;
  const reason = request.reason?.replace(ABOUT_A_DEVICE, 'The device $1.');
  const about = (words: string) => (what ? `${say(words)}: ${what}` : say(words));
  const cause = reason && say(reason);
  if (status === 'pending') return { words: say(`Sending ${what}`.trim()), color: 'value' };
  if (status === 'refused')
    return {
      words: `${say('Not sent')}: ${cause === reason ? inSentence(reason) : cause}`,
      color: 'warning',
      symbol: 'octagon',
    };
  if (status === 'unconfirmed')
    return { words: about('Not confirmed'), color: 'warning', symbol: 'triangle' };
  return { words: about(status === 'sent' ? 'Sent' : 'Confirmed'), color: 'muted' };
}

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
