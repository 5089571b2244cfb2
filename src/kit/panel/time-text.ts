import { validLanguage } from '../../i18n/format-number.js';
import { type Message, message } from '../../i18n/message.js';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

const formats = new Map<string, Intl.DateTimeFormat>();

/** Returns a cached `Intl.DateTimeFormat`. An invalid language counts as none. */
export function timeFormat(
  lang: string | undefined,
  options: Intl.DateTimeFormatOptions,
): Intl.DateTimeFormat {
  const key = JSON.stringify([lang, options]);
  if (!formats.has(key)) formats.set(key, new Intl.DateTimeFormat(validLanguage(lang), options));
  return formats.get(key)!;
}

/** Formats a time for the operator. By default the date is included, because a screen may stay unchanged for days. */
export function timeText(time: number, lang: string | undefined, withDate = true): string {
  const date = withDate ? ({ month: 'short', day: 'numeric' } as const) : {};
  const clock = { hour: '2-digit', minute: '2-digit', second: '2-digit' } as const;
  return timeFormat(lang, { ...date, ...clock }).format(time);
}

/** A duration in the largest unit of which it is a whole number. */
export function durationMessage(milliseconds: number): Message {
  if (milliseconds % MINUTE) return message('{n} s', { n: milliseconds / 1000 });
  if (milliseconds % HOUR) return message('{n} min', { n: milliseconds / MINUTE });
  return message('{n} h', { n: milliseconds / HOUR });
}
