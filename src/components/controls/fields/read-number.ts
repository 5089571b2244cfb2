import { Invalid, isLongInteger, toNumber } from '../../../core/convert.js';
import { formatNumber } from '../../../i18n/format-number.js';
import { quote } from '../../../core/problem.js';

const BIDI_MARKS = /[\u061c\u200e\u200f]/g;

/** The decimal mark of a language. */
export const decimalMark = (lang: string | undefined): string =>
  formatNumber(0.5, 1, lang)
    .replace(/\p{Nd}/gu, '')
    .replace(BIDI_MARKS, '');

/** A number as it is shown, without the marks between thousands, so that it can be edited. */
export const ungrouped = (shown: string, lang: string | undefined): string =>
  shown.replace(/(?<=\p{Nd})[^\p{Nd}E](?=\p{Nd})/gu, (mark) =>
    mark === decimalMark(lang) ? mark : '',
  );

/** Reads what an operator has typed. A mark that could make it a thousand times more is not guessed at. */
export function readNumber(typed: string, lang: string | undefined, unit = ''): number | Invalid {
  const digits = Array.from({ length: 10 }, (_, digit) => formatNumber(digit, 0, lang));
  const trimmed = typed.replace(BIDI_MARKS, '').trim();
  const text = (unit && trimmed.endsWith(unit) ? trimmed.slice(0, -unit.length) : trimmed)
    .normalize('NFKC')
    .replace(/\p{Nd}/gu, (digit) => (digits.includes(digit) ? `${digits.indexOf(digit)}` : digit))
    .replace(/(?<=\d)[\s'’٬](?=\d{3}(?!\d))/g, '')
    .replace('٫', '.')
    .trim();
  const mark = decimalMark(lang) === ',' ? ',' : '.';
  const [, whole, used, rest] = /^([+−-]?[1-9]\d{0,2})([.,])(\d{3})$/.exec(text) ?? [];
  if (used && used !== mark) return new Invalid(`Write ${whole}${rest} or ${whole}${mark}${rest}.`);
  if (isLongInteger(text)) return new Invalid('The number is too large to be sent exactly.');
  const number = toNumber(used ? text.replace(',', '.') : text);
  return number instanceof Invalid
    ? new Invalid(text ? `${quote(trimmed)} is not a number.` : 'Type a number.')
    : number;
}
