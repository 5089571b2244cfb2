import type { Alarm } from '../../data/alarms/alarm.js';
import { tagService, type TagStore } from '../../data/tags/tag-store.js';
import { formatNumber } from '../../i18n/format-number.js';
import { localize, message } from '../../i18n/message.js';
import { TimeFormat } from '../../i18n/time-format.js';
import { qualityStatus } from '../../nodes/status.js';
import { LIMIT_WORDS } from '../instrument/condition.js';
import { settingsOf } from '../instrument/settings.js';
import type { PanelElement } from './panel-element.js';

/** The texts for an alarm, in one language. */
export interface AlarmText {
  /** The alarm's message, translated if the page has a translation for it. */
  readonly message: string;
  /** The message with the limit, which distinguishes alarms that share a message. */
  readonly title: string;
  /** The limit, the value that raised the alarm, and the tag. */
  readonly detail: string;
  /** What is wrong with the data behind the alarm, such as "Stale". Undefined while the data is good. */
  readonly quality: string | undefined;
}

export function describeAlarm(alarm: Alarm, panel: PanelElement): AlarmText {
  const tags = panel.service(tagService);
  const lang = panel.language;
  const text = panel.translateLabel(alarm.message);
  const { limit, tag, quality } = alarm;
  const status = qualityStatus({ value: null, quality, time: 0 });
  const cause = causeOf(alarm, tags, lang);
  const isState = !limit && !!tags.spec(tag)?.states;
  const details = [isState ? panel.translateLabel(cause) : cause, alarm.message !== tag && tag];
  return {
    message: text,
    title: limit ? `${text}, ${midSentence(LIMIT_WORDS[limit], lang)}` : text,
    detail: details.filter(Boolean).join(' · '),
    quality: status && localize(status.words, lang),
  };
}

function causeOf({ limit, value, tag }: Alarm, tags: TagStore, lang: string | undefined): string {
  if (!limit) return typeof value === 'string' ? value : '';
  if (typeof value !== 'number') return localize(LIMIT_WORDS[limit], lang);
  const spec = tags.spec(tag);
  const decimals =
    spec?.decimals ?? (spec?.max === undefined ? 'plain' : settingsOf(spec).decimals);
  const valueText =
    TimeFormat.of(spec?.format, spec?.unit)?.format(value, lang) ??
    `${formatNumber(value, decimals, lang)} ${spec?.unit ?? ''}`.trim();
  const parameters = { limit: message(LIMIT_WORDS[limit]), value: valueText };
  return localize(message('{limit} at {value}', parameters), lang);
}

/** Localizes a message for the middle of a sentence. Only English is known to need no capital letter there. */
function midSentence(id: string, lang: string | undefined): string {
  const text = localize(id, lang);
  return text === id ? text.toLowerCase() : text;
}
