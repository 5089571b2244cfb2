import { html, nothing, type TemplateResult } from 'lit';
import type { Token } from '../../../nodes/tokens.js';
import { type Sign, sign } from '../../panel/look.js';
import type { Request } from './commander.js';

/** One thing that a control says beneath itself. */
export interface Remark {
  readonly words: string;
  readonly color: Token;
  readonly symbol?: Sign | 'none' | undefined;
}

const inSentence = (reason = '') =>
  reason.replace(/^[A-Z](?=[a-z ])/, (first) => first.toLowerCase()).replace(/\.$/, '');

/** `what` is the value in the control's own words. */
export function remarkOn({ status, reason }: Request, what: string): Remark {
  const about = (words: string) => (what ? `${words}: ${what}` : words);
  if (status === 'pending') return { words: `Sending ${what}`.trim(), color: 'value' };
  if (status === 'refused')
    return { words: `Not sent: ${inSentence(reason)}`, color: 'quality', symbol: 'question' };
  if (status === 'unconfirmed')
    return { words: about('Not confirmed'), color: 'warning', symbol: 'triangle' };
  return { words: about(status === 'sent' ? 'Sent' : 'Confirmed'), color: 'muted' };
}

export const showRemarks = (remarks: readonly Remark[]): TemplateResult[] =>
  remarks.map(
    ({ words, color, symbol }) =>
      html`<span class=${color}
        >${symbol && symbol !== 'none' ? sign(symbol) : nothing} ${words}</span
      > `,
  );
