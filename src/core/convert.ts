import { isColor, LONGEST_CSS, splitOutsideBrackets } from './css-text.js';
import { quote } from './problem.js';

/** Why a value could not be converted. */
export class Invalid {
  constructor(readonly reason: string) {}
}

export const TOO_LONG_FOR_CSS = new Invalid(
  `the CSS value has more than ${LONGEST_CSS} characters.`,
);

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** Nearly every number is written like this, and needs none of the further checks. */
const SHORT_DECIMAL = /^-?\d{1,15}(\.\d+)?$/;
const AMBIGUOUS_COMMA = /^[+-]?[1-9]\d{0,2},\d{3}$/;
// With both separators present, the last one can only be the decimal mark.
const GROUPED = /^[+-]?[1-9]\d{0,2}(?:(,)\d{3}(?:,\d{3})*\.|(\.)\d{3}(?:\.\d{3})*,)\d+$/;

/** Whether the text is an integer above 2^53 whose digits would change in a JavaScript number. */
export function isLongInteger(text: string): boolean {
  const whole = text.length > 15 && /^[+-]?0*([1-9]\d{15,})(\.\d*)?$/.exec(text)?.[1];
  return !!whole && `${Number(whole)}` !== whole;
}

/**
 * Parses a finite number as people and devices write it. Ambiguous text is invalid. So is an
 * integer that would be rounded, unless `mayRound` is set.
 */
export function toNumber(value: unknown, { mayRound = false } = {}): number | Invalid {
  let number = NaN;
  if (typeof value === 'number' || typeof value === 'boolean') number = +value;
  else if (typeof value === 'string' && SHORT_DECIMAL.test(value)) number = Number(value);
  else if (typeof value === 'string') {
    let text = value.trim().replace('−', '-');
    if (AMBIGUOUS_COMMA.test(text)) {
      const choices = `${text.replace(',', '')} or ${text.replace(',', '.')}`;
      return new Invalid(`the comma in ${quote(text)} is ambiguous. Write ${choices}.`);
    }
    const grouped = GROUPED.exec(text);
    if (grouped) text = text.replaceAll(grouped[1] ?? '.', '');
    text = text.replace(',', '.');
    if (!mayRound && isLongInteger(text))
      return new Invalid(`${quote(value)} is too large to be kept exactly.`);
    if (DECIMAL.test(text)) number = Number(text);
  }
  // Adding zero turns -0 into 0.
  if (Number.isFinite(number)) return number + 0;
  return new Invalid(`${quote(value)} is not a number. Write one like 12.5.`);
}

/** Parses on or off. Any other value is invalid, even if it is truthy. */
export function toBoolean(value: unknown): boolean | Invalid {
  const word = Object(value) === value ? '' : String(value).trim().toLowerCase();
  if (['true', 'on', '1'].includes(word)) return true;
  if (['false', 'off', '0'].includes(word)) return false;
  return new Invalid(`${quote(value)} is neither on nor off. Write true or false.`);
}

const UNITS: Record<string, number> = { ms: 1, s: 1e3, min: 6e4, h: 36e5 };

/** Reads a duration as milliseconds. */
export function toDuration(value: unknown): number | Invalid {
  const text = typeof value === 'string' ? value.trim().toLowerCase() : '';
  const unit = /(ms|s|min|h)$/.exec(text)?.[0];
  const amount = toNumber(unit ? text.slice(0, -unit.length) : value);
  const milliseconds = typeof amount === 'number' ? amount * UNITS[unit ?? 'ms']! : -1;
  if (milliseconds >= 0 && milliseconds < Infinity) return milliseconds;
  return new Invalid(`${quote(value)} is not a duration. Write one like 200ms, 5s, 10min or 1h.`);
}

/** Reads a list that is split on spaces or commas, as in SVG. */
export function toNumbers(value: unknown): number[] | Invalid {
  const items = typeof value === 'string' ? value.split(/[\s,]+/).filter(Boolean) : [value].flat();
  const numbers = items.map((item) => toNumber(item, { mayRound: true }));
  if (numbers.every((number) => typeof number === 'number')) return numbers;
  return new Invalid(`${quote(value)} is not a list of numbers. Write one like "0 12.5".`);
}

export function toStops(value: unknown): number[] | string[] | Invalid {
  const numbers = toNumbers(value);
  const words = splitOutsideBrackets(String(value), /[\s,]/);
  return numbers instanceof Invalid && words.every(isColor) ? words : numbers;
}

/** Checks a colour as far as can be done before its variables are known. */
export function toPaint(value: unknown): string | Invalid {
  const css = typeof value === 'string' ? value.trim() : '';
  if (css.length > LONGEST_CSS) return TOO_LONG_FOR_CSS;
  if (/^none$|^var\(--|gradient\(/i.test(css) || (globalThis.CSS ? isColor(css) : css)) return css;
  return new Invalid(`${quote(value)} is not a CSS colour. Check its spelling.`);
}
