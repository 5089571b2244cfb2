import { Invalid, isLongInteger, toNumber } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import type { Value } from '../../core/reading.js';
import { inEnglish, message, type Message } from '../../i18n/message.js';
import { unpadded } from './received-message.js';
import { asScalar, isSame, type NamedState, stateName, toStates } from '../tags/states.js';
import type { Settings } from './settings.js';

type States = readonly NamedState[] | undefined;

const MAX_DIGITS = 256;

/** `prefix` is for `BigInt`. `ignored` matches a prefix such as `0x` or `16#`, spaces and underscores. */
const RADIXES = {
  2: { prefix: '0b', ignored: /^(0b|2#)|[ _]/gi, digits: /^[01]+$/ },
  8: { prefix: '0o', ignored: /^(0o|8#)|[ _]/gi, digits: /^[0-7]+$/ },
  16: { prefix: '0x', ignored: /^(0x|16#)|[ _]/gi, digits: /^[\da-f]+$/i },
};

type Radix = keyof typeof RADIXES;

/** Why a value cannot be sent to the device, in words for the operator. */
export class Unwritable extends Invalid {
  constructor(readonly words: Message) {
    super(inEnglish(words));
  }
}

/** True for most tags, which can then skip the conversion of each number. */
export const needsNoConversion = ({ states, bit, rawMin, readTrue }: Settings): boolean =>
  (states ?? bit ?? rawMin ?? readTrue) === undefined;

/** Converts what a device has sent to the tag's value. `null` means no data. */
export function tagValue(sent: Value, settings: Settings, states: States): Value | Invalid | null {
  if (typeof sent === 'number' && !Number.isFinite(sent))
    return new Invalid('the device sent something that is not a number, such as NaN.');
  const { type, radix, bit, readTrue, rawMin } = settings;
  let value: Value | Invalid = typeof sent === 'string' ? unpadded(sent) : sent;
  if (value === '' && type !== 'string') return null;
  if (type === 'boolean' && readTrue && bit === undefined) return booleanOf(value, settings);
  if (radix && typeof value === 'string') {
    const integer = fromDigits(value, Number(radix) as Radix);
    if (integer instanceof Invalid) return integer;
    if (bit !== undefined) return bitOf(integer, bit);
    value = isLongInteger(`${integer}`) ? toNumber(`${integer}`) : Number(integer);
    if (value instanceof Invalid) return value;
  }
  if (states) return stateName(states, value, 'code');
  if (bit !== undefined) {
    const word = toWord(value);
    return word instanceof Invalid ? word : bitOf(word, bit);
  }
  if (rawMin === undefined) return value;
  const raw = toNumber(value);
  return raw instanceof Invalid ? raw : fromRaw(raw, settings);
}

/** Converts a value of the tag to what the device expects. `lastSent` is the device's last raw value. */
export function deviceValue(
  value: Value,
  settings: Settings,
  states: States,
  lastSent?: unknown,
): Value | Unwritable {
  const { writeTrue, writeFalse, writeStates, radix, rawMin } = settings;
  if (typeof value === 'boolean') return asScalar((value ? writeTrue : writeFalse) ?? `${value}`);
  if (states && writeStates) {
    const word = (toStates(writeStates) as NamedState[]).find(
      ({ name }) => stateName(states, name, 'name') === value,
    );
    return word
      ? asScalar(word.code)
      : new Unwritable(message('The state {name} cannot be written.', { name: quote(value) }));
  }
  let raw = states ? asScalar(states.find(({ name }) => name === value)!.code) : value;
  if (typeof raw === 'number' && rawMin !== undefined) raw = toRaw(raw, settings);
  return radix ? toDigits(raw, Number(radix) as Radix, lastSent) : raw;
}

function booleanOf(value: Value, { readTrue = '', readFalse = '' }: Settings): boolean | Invalid {
  const isOneOf = (words: string) => words.split(/[,;]/).some((word) => isSame(word.trim(), value));
  if (isOneOf(readTrue)) return true;
  if (isOneOf(readFalse)) return false;
  if (typeof value === 'boolean') return value;
  return new Invalid(`${quote(value)} is neither ${quote(readTrue)} nor ${quote(readFalse)}.`);
}

const digitsOf = (text: string, radix: Radix): string => text.replace(RADIXES[radix].ignored, '');

function fromDigits(text: string, radix: Radix): bigint | Invalid {
  const digits = digitsOf(text, radix);
  const isValid = digits.length <= MAX_DIGITS && RADIXES[radix].digits.test(digits);
  if (isValid) return BigInt(RADIXES[radix].prefix + digits);
  return new Invalid(`${quote(text)} is not a number in radix ${radix}.`);
}

/** Process data has a fixed length, so a command has as many digits as the device sends. */
function toDigits(value: Value, radix: Radix, lastSent: unknown): string | Unwritable {
  if (typeof value !== 'number' || !Number.isSafeInteger(value) || value < 0)
    return new Unwritable(
      message('Only a whole number from 0 up can be written in radix {radix}.', { radix }),
    );
  const digits = value.toString(radix).toUpperCase();
  const wholeBytesLength = radix === 16 ? digits.length + (digits.length % 2) : 0;
  const sentLength = typeof lastSent === 'string' ? digitsOf(unpadded(lastSent), radix).length : 0;
  const fits = sentLength >= digits.length && sentLength <= MAX_DIGITS;
  return digits.padStart(fits ? sentLength : wholeBytesLength, '0');
}

/** Digits go straight into a BigInt, so that a 64-bit word keeps its low bits. */
function toWord(value: Value): bigint | Invalid {
  if (typeof value === 'string' && /^(-?\d{1,20}|0x[\da-f]{1,16}|0b[01]{1,64})$/i.test(value))
    return BigInt(value);
  const number = toNumber(value);
  if (Number.isSafeInteger(number)) return BigInt(number as number);
  return new Invalid(`${quote(value)} is not a whole number.`);
}

const bitOf = (word: bigint, bit: number): boolean => !!((word >> BigInt(bit)) & 1n);

/** A raw range at least this wide is taken to be integer counts. A narrower range, such as 4 to 20 mA, is not. */
const MIN_INTEGER_RANGE = 250;

const rescale = (value: number, inMin: number, inMax: number, outMin: number, outMax: number) => {
  // Rounding to the size of the range makes the ends of the range, and zero, exact.
  const digits = 12 - Math.floor(Math.log10(Math.max(Math.abs(outMin), Math.abs(outMax))));
  const exact = outMin + ((value - inMin) / (inMax - inMin)) * (outMax - outMin);
  return Number(exact.toFixed(Math.min(100, Math.max(0, digits))));
};

export const fromRaw = (raw: number, { rawMin, rawMax, min, max }: Settings): number =>
  rescale(raw, rawMin!, rawMax!, min!, max!);

/** The nearest raw value that is not beyond the write limits. */
export function toRaw(value: number, settings: Settings): number {
  const { rawMin = 0, rawMax = 1, min = 0, max = 1, writeMin, writeMax } = settings;
  const exact = rescale(value, min, max, rawMin, rawMax);
  const isInteger = Math.abs(rawMax - rawMin) >= MIN_INTEGER_RANGE && !(rawMin % 1 || rawMax % 1);
  const decimals = settings.rawDecimals ?? (isInteger || settings.radix ? 0 : undefined);
  if (decimals === undefined) return exact;
  const nearest = Number(exact.toFixed(decimals));
  const result = fromRaw(nearest, settings);
  const isWithinLimits =
    result >= (writeMin ?? Math.min(min, max)) && result <= (writeMax ?? Math.max(min, max));
  const step = Math.sign(exact - nearest) / 10 ** decimals;
  // Adding 0 turns -0 into 0.
  return (isWithinLimits ? nearest : Number((nearest + step).toFixed(decimals))) + 0;
}
