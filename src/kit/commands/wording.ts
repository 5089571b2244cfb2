import { html, type TemplateResult } from 'lit';
import { now } from '../../core/clock.js';
import { formatNumber } from '../../i18n/format-number.js';
import { translate } from '../../i18n/wording.js';
import type { TrackedCommand } from '../../data/commands/tracked-command.js';
import type { Token } from '../../nodes/tokens.js';
import { type IconName, icon } from '../panel/icon.js';
import type { Say } from '../panel/say.js';
import { timeText } from '../panel/time-text.js';

/** One thing that is said of a command or a reading. */
export interface Remark {
  readonly words: string;
  readonly color: Token;
  readonly symbol?: IconName | 'none' | undefined;
}

type Outcome = Pick<TrackedCommand, 'status' | 'reason'>;

/** Its topic and the cause are for the link status and the audit. Under a button they would take six lines. */
const ABOUT_A_DEVICE = /^The device at .* (is offline|has given no sign of life yet)\b.*/s;

const inSentence = (reason = '') =>
  reason.replace(/^[A-Z](?=[a-z ])/, (first) => first.toLowerCase()).replace(/\.$/, '');

/** `valueText` is the value in the words of whatever sent it. */
export function remarkOnCommand(command: Outcome, valueText: string, say: Say): Remark {
  const { status } = command;
  const reason = command.reason?.replace(ABOUT_A_DEVICE, 'The device $1.');
  const about = (words: string) => (valueText ? `${say(words)}: ${valueText}` : say(words));
  const cause = reason && say(reason);
  switch (status) {
    case 'pending':
      return { words: say(`Sending ${valueText}`.trim()), color: 'value' };
    case 'refused':
      return {
        words: `${say('Not sent')}: ${cause === reason ? inSentence(reason) : cause}`,
        color: 'warning',
        symbol: 'octagon',
      };
    case 'unconfirmed':
      return { words: about('Not confirmed'), color: 'warning', symbol: 'triangle' };
    case 'sent':
      return { words: `${about('Sent')}. ${say('Nothing confirms it')}`, color: 'muted' };
    default:
      return { words: about('Confirmed'), color: 'muted' };
  }
}

export const remarkOnUnreleased = (say: Say): Remark => ({
  words: say('Release not confirmed. It may still be on'),
  color: 'alarm',
  symbol: 'diamond',
});

export const FAILURE_STYLES = `
.failure { display: flex; gap: 12px; align-items: center; justify-content: space-between; overflow-wrap: anywhere }
.failure b { font-weight: 600 }
.failure .when { white-space: nowrap }
.failure button { flex: none }`;

/** A failed command that is shown away from its control, with what it was, when, and a way to dismiss it. */
export function failureLine(command: TrackedCommand, lang: string | undefined): TemplateResult {
  const say = (english: string) => translate(english, lang);
  const { tag, sender } = command.request;
  const valueText = sender?.valueText ?? valueTextOf(command, lang);
  const { words, color, symbol } = command.unreleased
    ? remarkOnUnreleased(say)
    : remarkOnCommand(command, valueText, say);
  const name = sender?.name ? `${sender.name} (${tag})` : tag;
  // The words for a refusal give its reason in place of the value.
  const lacksValue = valueText && command.status === 'refused' && !command.unreleased;
  const subject = lacksValue ? `${name}, ${valueText}` : name;
  const time = timeText(Date.now() - (now() - command.changedAt), lang);
  return html`<p class="failure">
    <span>
      <b class=${color}>${icon(symbol as IconName)} ${subject}: ${words}</b>
      <span class="muted when">${time}</span>
    </span>
    <button type="button" @click=${({ detail }: MouseEvent) => detail < 2 && command.dismiss()}>
      ${say('Dismiss')}
    </button>
  </p>`;
}

function valueTextOf({ request }: TrackedCommand, lang: string | undefined): string {
  const { store, tag, value } = request;
  if (typeof value === 'boolean') return translate(value ? 'On' : 'Off', lang);
  if (typeof value === 'string') return value.replace(/(?<=^.{40}).+/s, '…');
  return `${formatNumber(value, 'plain', lang)} ${store.spec(tag)?.unit ?? ''}`.trim();
}
