import { Invalid, toBoolean, toNumber } from '../../core/convert.js';
import type { Value } from '../../core/reading.js';

/** Compares in the type of what is expected, since attributes and many payloads are text. */
export function isEqual(value: Value, expected: unknown): boolean | undefined {
  for (const convert of [toNumber, toBoolean]) {
    const wanted = convert(expected);
    if (wanted instanceof Invalid) continue;
    const actual = [convert(value), toBoolean(value)].find((read) => !(read instanceof Invalid));
    return actual === undefined ? undefined : Number(actual) === Number(wanted);
  }
  return String(value).trim() === String(expected).trim();
}
