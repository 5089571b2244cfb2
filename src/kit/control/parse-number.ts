import { Invalid, isLongInteger, toNumber } from '../../core/convert.js';
import { formatNumber } from '../../i18n/format-number.js';
import { type Localizable, localize, message } from '../../i18n/message.js';
import { quote } from '../../core/problem.js';

const BIDI_MARKS = /[\u061c\u200e\u200f]/g;

/** The decimal mark of a language. */
export const decimalMark = (lang: string | undefined): string =>
  formatNumber(0.5, 1, lang)
    .replace(/\p{Nd}/gu, '')
    .replace(BIDI_MARKS, '');

/**
 * Parses a number that an operator has typed, or says in the operator's language what is wrong. A comma or point
 * that could be either a decimal mark or a thousands separator is refused.
 */
export function parseNumber(typed: string, lang: string | undefined, unit = ''): number | Invalid {
  const invalid = (reason: Localizable) => new Invalid(localize(reason, lang));
  const digits = Array.from({ length: 10 }, (_, digit) => formatNumber(digit, 0, lang));
  const trimmed = typed.replace(BIDI_MARKS, '').trim();
  const withoutUnit = unit && trimmed.endsWith(unit) ? trimmed.slice(0, -unit.length) : trimmed;
  // Converts local digits and marks to ASCII, and removes the thousands separators that are unambiguous.
  const text = withoutUnit
    .normalize('NFKC')
    .replace(/\p{Nd}/gu, (digit) => (digits.includes(digit) ? `${digits.indexOf(digit)}` : digit))
    .replace(/(?<=\d)[\s'’٬](?=\d{3}(?!\d))/g, '')
    .replace('٫', '.')
    .trim();
  const mark = decimalMark(lang) === ',' ? ',' : '.';
  const [, leadingDigits, separator, lastDigits] =
    /^([+−-]?[1-9]\d{0,2})([.,])(\d{3})$/.exec(text) ?? [];
  if (separator && separator !== mark) {
    const alternatives = {
      one: `${leadingDigits}${lastDigits}`,
      other: `${leadingDigits}${mark}${lastDigits}`,
    };
    return invalid(message('Write {one} or {other}.', alternatives));
  }
  if (isLongInteger(text)) return invalid('The number is too large to be sent exactly.');
  if (!text) return invalid('Type a number.');
  const number = toNumber(separator ? text.replace(',', '.') : text);
  if (typeof number === 'number') return number;
  return invalid(message('{text} is not a number.', { text: quote(trimmed) }));
}
