import { validLanguage } from '../../core/format-number.js';

const formats = new Map<string, Intl.DateTimeFormat>();

/** A time has its date with it, as a screen may stand unchanged for days. */
export function timeText(time: number, lang: string | undefined, withDate = true): string {
  const key = `${lang} ${withDate}`;
  if (!formats.has(key)) {
    const date = withDate ? ({ month: 'short', day: 'numeric' } as const) : {};
    const clock = { hour: '2-digit', minute: '2-digit', second: '2-digit' } as const;
    formats.set(key, new Intl.DateTimeFormat(validLanguage(lang), { ...date, ...clock }));
  }
  return formats.get(key)!.format(time);
}
