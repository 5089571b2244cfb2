import { validLanguage } from '../../i18n/format-number.js';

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
