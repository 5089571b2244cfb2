import { html, nothing, type TemplateResult } from 'lit';
import { formatNumber } from '../../i18n/format-number.js';
import { translate } from '../../i18n/wording.js';
import type { Alarm, AlarmState } from '../../data/alarms/alarm.js';
import type { TagStore } from '../../data/tags/tag-store.js';
import { qualityStatus } from '../../nodes/status.js';
import { LIMIT_WORDS } from '../../kit/instrument/condition.js';
import { settingsOf } from '../../kit/instrument/settings.js';
import { icon } from '../../kit/panel/icon.js';
import { midSentence } from '../../kit/panel/say.js';
import { timeText } from '../../kit/panel/time-text.js';

export const STATE_WORDS: Record<AlarmState, string> = {
  unacknowledged: 'Unacknowledged',
  returned: 'Returned',
  acknowledged: 'Acknowledged',
  shelved: 'Shelved',
  suppressed: 'Suppressed',
  'out-of-service': 'Out of service',
  normal: 'Normal',
};

const PRIORITY_LOOKS = {
  critical: ['Critical', 'octagon', 'alarm'],
  high: ['High', 'diamond', 'alarm'],
  medium: ['Medium', 'triangle', 'warning'],
  low: ['Low', 'square', 'warning'],
} as const;

/** In the largest unit that it is a whole number of. */
export const durationText = (time: number): string =>
  time % 6e4 ? `${time / 1000} s` : time % 36e5 ? `${time / 6e4} min` : `${time / 36e5} h`;

export const priorityWord = ({ priority }: Alarm): string => PRIORITY_LOOKS[priority][0];

/** Strong colour is for what is abnormal now, and blinking for what nobody has seen. */
export function priorityMark(alarm: Alarm, lang: string | undefined): TemplateResult {
  const [word, shape, color] = PRIORITY_LOOKS[alarm.priority];
  const loud = alarm.state === 'unacknowledged' || alarm.state === 'acknowledged';
  return html`<span
    class="priority ${loud ? color : 'muted'} ${alarm.needsAcknowledging ? 'unseen' : ''}"
    >${icon(shape)} <span>${translate(word, lang)}</span></span
  >`;
}

/** Tells apart the alarms that share a message. */
export function titleOf({ message, limit }: Alarm, lang: string | undefined): string {
  return limit ? `${message}, ${midSentence(LIMIT_WORDS[limit], lang)}` : message;
}

/** Its limit, the value that raised it, and its tag. */
export function detailOf(alarm: Alarm, tags: TagStore, lang: string | undefined): string {
  const { limit, value, tag, message } = alarm;
  const spec = tags.spec(tag);
  const style = spec?.decimals ?? (spec?.max === undefined ? 'plain' : settingsOf(spec).decimals);
  const number =
    typeof value === 'number' && `${formatNumber(value, style, lang)} ${spec?.unit ?? ''}`.trim();
  const cause = limit
    ? translate(number ? `${LIMIT_WORDS[limit]} at ${number}` : LIMIT_WORDS[limit], lang)
    : typeof value === 'string' && value;
  return [cause, message !== tag && tag].filter(Boolean).join(' · ');
}

/** What qualifies its state: doubt in the data, the end of its shelving, and who knows of it. */
export function remarksOn(
  alarm: Alarm,
  note: string | undefined,
  lang: string | undefined,
): TemplateResult {
  const { quality, shelvedUntil, local, state } = alarm;
  const doubt = qualityStatus({ value: null, quality, time: 0 });
  const until = state === 'shelved' && `here, until ${timeText(shelvedUntil!, lang, false)}`;
  const unseen = state === 'returned' && 'unacknowledged';
  const words = [unseen, until || (local && 'local')]
    .flatMap((each) => (each ? translate(each, lang) : []))
    .join(', ');
  return html`${doubt ? html`<span class="quality">${icon('question')} ${translate(doubt.words, lang)}</span> ` : nothing}${note ? html`<span class="quality">${doubt ? '· ' : ''}${note}</span> ` : nothing}<span
      class="muted"
      >${words.replace(/^./, (first) => first.toUpperCase())}</span
    >`;
}

/** How many there are in each condition that matters. It never calls a page quiet that can't tell. */
export function summaryOf(alarms: readonly Alarm[], lang: string | undefined): TemplateResult {
  const count = (test: (alarm: Alarm) => boolean, words: string) => {
    const number = alarms.filter(test).length;
    return number ? translate(`${formatNumber(number, 0, lang)} ${words}`, lang) : '';
  };
  const counts = [
    count(({ state }) => state === 'unacknowledged' || state === 'acknowledged', 'active'),
    count((alarm) => alarm.needsAcknowledging, 'unacknowledged'),
    count(({ state }) => state === 'shelved', 'shelved'),
    count(({ state }) => state === 'suppressed', 'suppressed'),
    count(({ state }) => state === 'out-of-service', 'out of service'),
  ].filter(Boolean);
  const unknown = count(({ quality }) => quality !== 'good', 'cannot be checked');
  const quiet = unknown
    ? ''
    : translate(alarms.length ? 'No alarms' : 'No alarms are declared', lang);
  return html`${unknown ? html`<span class="quality">${icon('question')} ${unknown}</span>` : nothing}
    <span class="muted">${counts.join(' · ') || quiet}</span>`;
}
