import { html, nothing, type TemplateResult } from 'lit';
import type { Alarm, AlarmState } from '../../data/alarms/alarm.js';
import { localize, message } from '../../i18n/message.js';
import type { AlarmController } from '../../kit/panel/alarm-controller.js';
import { icon } from '../../kit/panel/icon.js';
import { timeText } from '../../kit/panel/time-text.js';

/** Ordered from the most urgent state to the least urgent. */
export const STATE_WORDS: Record<AlarmState, string> = {
  unacknowledged: 'Unacknowledged',
  returned: 'Returned',
  acknowledged: 'Acknowledged',
  shelved: 'Shelved',
  suppressed: 'Suppressed',
  'out-of-service': 'Out of service',
  normal: 'Normal',
};

/** Ordered from the most urgent priority to the least urgent. */
export const PRIORITY_LOOKS = {
  critical: { word: 'Critical', shape: 'octagon', color: 'alarm' },
  high: { word: 'High', shape: 'diamond', color: 'alarm' },
  medium: { word: 'Medium', shape: 'triangle', color: 'warning' },
  low: { word: 'Low', shape: 'square', color: 'warning' },
} as const;

export const isActive = ({ state }: Alarm): boolean =>
  state === 'unacknowledged' || state === 'acknowledged';

/** The priority has a strong colour while the alarm is active, and blinks until it is acknowledged. */
export function renderPriority(alarm: Alarm, lang: string | undefined): TemplateResult {
  const { word, shape, color } = PRIORITY_LOOKS[alarm.priority];
  const classes = [isActive(alarm) ? color : 'muted', alarm.needsAcknowledging ? 'blink' : ''];
  return html`<span class="priority ${classes.join(' ')}"
    >${icon(shape)} <span>${localize(word, lang)}</span></span
  >`;
}

/** Renders the text after an alarm's state: the quality of the data, the progress of an acknowledgement, and notes. */
export function renderStateNotes(
  alarm: Alarm,
  alarms: AlarmController,
  lang: string | undefined,
): TemplateResult {
  const { quality } = alarms.describe(alarm);
  const progress = alarms.progressOf(alarm);
  const notes = alarm.state === 'returned' ? [localize('unacknowledged', lang)] : [];
  if (alarm.state === 'shelved') {
    const time = timeText(alarm.shelvedUntil!, lang, false);
    notes.push(localize(message('here, until {time}', { time }), lang));
  } else if (alarm.local) {
    notes.push(localize('local', lang));
  }
  const sentence = notes.join(', ').replace(/^./, (first) => first.toUpperCase());
  return html`${quality ? html`<span class="quality">${icon('question')} ${quality}</span>` : nothing}
    ${progress ? html`<span class="quality">${quality ? '· ' : ''}${progress}</span>` : nothing}
    <span class="muted">${sentence}</span>`;
}

/** Counts the alarms by state. "No alarms" is never shown while an alarm cannot be checked. */
export function countsOf(
  alarms: readonly Alarm[],
  lang: string | undefined,
): { counts: string[]; unchecked: string } {
  const count = (id: string, test: (alarm: Alarm) => boolean) => {
    const n = alarms.filter(test).length;
    return n ? localize(message(id, { n }), lang) : '';
  };
  const counts = [
    count('{n} active', isActive),
    count('{n} unacknowledged', (alarm) => alarm.needsAcknowledging),
    count('{n} shelved', ({ state }) => state === 'shelved'),
    count('{n} suppressed', ({ state }) => state === 'suppressed'),
    count('{n} out of service', ({ state }) => state === 'out-of-service'),
  ].filter(Boolean);
  const unchecked = count('{n} cannot be checked', ({ quality }) => quality !== 'good');
  if (!counts.length && !unchecked) {
    counts.push(localize(alarms.length ? 'No alarms' : 'No alarms are declared', lang));
  }
  return { counts, unchecked };
}

export function renderCounts(alarms: readonly Alarm[], lang: string | undefined): TemplateResult {
  const { counts, unchecked } = countsOf(alarms, lang);
  return html`${unchecked ? html`<span class="quality">${icon('question')} ${unchecked}</span>` : nothing}
    <span class="muted">${counts.join(' · ')}</span>`;
}
