// The texts for the status of a command, which are shown under its control and in lists of failures.
import { css, html, type TemplateResult } from 'lit';
import { now } from '../../core/clock.js';
import type { TrackedCommand } from '../../data/commands/tracked-command.js';
import { formatNumber } from '../../i18n/format-number.js';
import { inEnglish, type Localizable, localize, message } from '../../i18n/message.js';
import type { Token } from '../../nodes/tokens.js';
import { icon, type IconName } from '../panel/icon.js';
import { keyedList } from '../panel/keyed-list.js';
import { timeText } from '../panel/time-text.js';

/** One message about a command or a reading, in the operator's language. */
export interface StatusMessage {
  readonly words: string;
  readonly color: Token;
  readonly symbol?: IconName | 'none' | undefined;
}

export type CommandStatus = Pick<TrackedCommand, 'status' | 'reasonMessage'>;

/** Localizes a reason for use after a colon. Only English is known to need no capital letter there. */
export function afterColon(reason: Localizable, lang: string | undefined): string {
  const text = localize(reason, lang);
  if (text !== inEnglish(reason)) return text;
  return text.replace(/^[A-Z](?=[a-z ])/, (first) => first.toLowerCase()).replace(/\.$/, '');
}

/**
 * The words, colour and icon for the status of a command.
 * @param valueText The value as the sending control formats it, or an empty string.
 */
export function describeCommand(
  { status, reasonMessage = '' }: CommandStatus,
  valueText: string,
  lang: string | undefined,
): StatusMessage {
  const withValue = (id: string) => localize(id, lang) + (valueText && `: ${valueText}`);
  switch (status) {
    case 'pending': {
      const sending = valueText ? message('Sending {value}', { value: valueText }) : 'Sending';
      return { words: localize(sending, lang), color: 'value' };
    }
    case 'refused': {
      const words = `${localize('Not sent', lang)}: ${afterColon(reasonMessage, lang)}`;
      return { words, color: 'warning', symbol: 'octagon' };
    }
    case 'unconfirmed':
      return { words: withValue('Not confirmed'), color: 'warning', symbol: 'triangle' };
    case 'sent': {
      const words = `${withValue('Sent')}. ${localize('Nothing confirms it', lang)}`;
      return { words, color: 'muted' };
    }
    default:
      return { words: withValue('Confirmed'), color: 'muted' };
  }
}

/** The warning for a jog whose release may not have reached the device. */
export const describeFailedRelease = (lang: string | undefined): StatusMessage => ({
  words: localize('Release not confirmed. It may still be on', lang),
  color: 'alarm',
  symbol: 'diamond',
});

/** Renders a text so that no line breaks between a number and its unit. The result needs `baseStyles`. */
export function keepUnitsWithNumbers(text: string): unknown[] {
  // `split` puts each match at an odd index.
  const pieces = text.split(/(\p{Nd}+ \S{1,8})/u);
  return pieces.map((piece, i) => (i % 2 ? html`<span class="nowrap">${piece}</span>` : piece));
}

export const failureStyles = css`
  .failure {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
    align-items: center;
    justify-content: space-between;
    overflow-wrap: anywhere;
  }
  .failure > span {
    flex: 1 1 10em;
    min-width: 0;
  }
  .failure b {
    font-weight: 600;
  }
  .failure button {
    flex: none;
    max-width: 50%;
    white-space: normal;
    overflow-wrap: break-word;
  }
`;

export const renderFailures = (
  commands: readonly TrackedCommand[],
  lang: string | undefined,
): unknown =>
  keyedList(
    commands,
    (command) => command,
    (command) => renderFailure(command, lang),
  );

/** Renders a failed command away from its control, with the time of the failure and a Dismiss button. */
function renderFailure(command: TrackedCommand, lang: string | undefined): TemplateResult {
  const { tag, sender } = command.request;
  const valueText = sender?.valueText ?? valueTextOf(command, lang);
  const { words, color, symbol } = command.unreleased
    ? describeFailedRelease(lang)
    : describeCommand(command, valueText, lang);
  const name = sender?.name ? `${sender.name} (${tag})` : tag;
  // The message for a refusal gives the reason and not the value, so the value goes with the name.
  const lacksValue = valueText && command.status === 'refused' && !command.unreleased;
  const subject = lacksValue ? `${name}, ${valueText}` : name;
  const time = timeText(Date.now() - (now() - command.changedAt), lang);
  const dismiss = ({ detail: clickCount }: MouseEvent) => {
    if (clickCount < 2) command.dismiss();
  };
  return html`<p class="failure">
    <span>
      <b class=${color}>${icon(symbol as IconName)} ${subject}: ${keepUnitsWithNumbers(words)}</b>
      <span class="muted nowrap">${time}</span>
    </span>
    <button type="button" @click=${dismiss}>${localize('Dismiss', lang)}</button>
  </p>`;
}

/** Formats the value of a command that no control sent. */
function valueTextOf({ request }: TrackedCommand, lang: string | undefined): string {
  const { store, tag, value } = request;
  if (typeof value === 'boolean') return localize(value ? 'On' : 'Off', lang);
  if (typeof value === 'string') return value.replace(/(?<=^.{40}).+/s, '…');
  return `${formatNumber(value, 'plain', lang)} ${store.spec(tag)?.unit ?? ''}`.trim();
}
