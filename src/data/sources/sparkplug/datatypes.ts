import { Invalid, toBoolean, toNumber } from '../../../core/convert.js';
import type { Value } from '../../../core/reading.js';
import { message, MessageError } from '../../../i18n/message.js';
import { FIELD, type WireValue } from './payload.js';

export const BOOLEAN = 11;
export const TEMPLATE = 19;
const FLOAT = 9;
const DOUBLE = 10;
const TEXT_TYPES = [12, 14, 15];

/** By datatype: how many bits, and whether signed. 13 is a time, in milliseconds since 1970. */
const INTEGERS: Record<number, readonly [bits: number, signed: boolean]> = {
  1: [8, true],
  2: [16, true],
  3: [32, true],
  4: [64, true],
  5: [8, false],
  6: [16, false],
  7: [32, false],
  8: [64, false],
  13: [64, false],
};

export const isNumeric = (datatype = 0): boolean => datatype >= 1 && datatype <= DOUBLE;

const NOT_SCALAR = new Invalid('the metric is not a single number, boolean or text.');

/** What a metric's value means under its datatype. */
export function valueOf({ value, isNull }: WireValue, datatype = 0): Value | Invalid | null {
  const integer = INTEGERS[datatype];
  if (!integer && ![BOOLEAN, FLOAT, DOUBLE, ...TEXT_TYPES].includes(datatype)) return NOT_SCALAR;
  if (isNull || value === undefined) return null;
  if (typeof value !== 'number') return value;
  if (datatype === FLOAT) return shortestFloat(value);
  if (!integer) return value;
  const [bits, signed] = integer;
  if (!Number.isSafeInteger(value) || (bits === 64 && !signed && value < 0)) {
    return new Invalid('the metric is too large to be shown exactly.');
  }
  // Some nodes widen a negative number to 32 or 64 bits, and some don't.
  return truncate(value, bits, signed);
}

const truncate = (value: number, bits: number, signed: boolean): number =>
  Number(signed ? BigInt.asIntN(bits, BigInt(value)) : BigInt.asUintN(bits, BigInt(value)));

/** A 32-bit 0.1 reads as 0.10000000149, which could exceed a limit that the device's value does not. */
function shortestFloat(value: number): number {
  const candidates = [6, 7, 8].map((digits) => Number(value.toPrecision(digits)));
  return candidates.find((short) => Math.fround(short) === value) ?? value;
}

/** The field and the value with which to command a metric. Throws if its datatype cannot hold the value. */
export function wireValue(commanded: Value, { datatype = 0, field }: WireValue): WireValue {
  if (TEXT_TYPES.includes(datatype)) return { field: FIELD.string, value: `${commanded}` };
  const value = datatype === BOOLEAN ? toBoolean(commanded) : toNumber(commanded);
  if (value instanceof Invalid) throw new Error(value.reason);
  if (typeof value === 'boolean') return { field: FIELD.boolean, value };
  if (datatype === DOUBLE) return { field: FIELD.double, value };
  if (datatype === FLOAT && Number.isFinite(Math.fround(value)))
    return { field: FIELD.float, value };
  const [bits = 0, signed = false] = INTEGERS[datatype] ?? [];
  const fits = bits && Number.isSafeInteger(value) && truncate(value, bits, signed) === value;
  if (!fits)
    throw new MessageError(
      message("The metric's datatype can't hold {value}.", { value: `${value}` }),
    );
  // Nodes differ in which field holds a UInt32, so a command uses the field that the birth used.
  return bits === 64 || field === FIELD.long
    ? { field: FIELD.long, value }
    : { field: FIELD.int, value: value >>> 0 };
}
