import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import type { Quality } from '../../core/reading.js';
import { isContainer, type Path, type PathMatch } from './path.js';
import { OPC_UA, type QualityCodes, severityOf, toCode } from './quality-codes.js';

/** These codes mean the same in every known scheme. */
const COMMON_CODES: Record<number, Quality> = { 192: 'good', 500: 'stale' };

/** Reads a quality as a device states it: a word, a boolean or a code. `Invalid` says why it is bad. */
export function toQuality(given: unknown, codes?: QualityCodes): Quality | Invalid {
  if (given instanceof Invalid) return given;
  // If the scheme always sends a quality, a missing one may mean that the path is misspelt.
  if (given === undefined || given === null) return codes?.omitsGood ? 'good' : 'uncertain';
  if (typeof given === 'object') {
    const { Code, code, Symbol, value } = given as Record<string, unknown>;
    // OPC UA leaves a good code out. An object with other fields may hold a bad one under another name.
    const isEmpty = !Array.isArray(given) && Object.values(given).every((field) => field === null);
    const inner =
      Code ?? code ?? Symbol ?? value ?? (codes === OPC_UA && isEmpty ? 0 : 'unreadable');
    return toQuality(typeof inner === 'object' ? 'unreadable' : inner, codes);
  }
  const code = toCode(given as string);
  const quality =
    typeof code === 'number' ? ofNumber(code, codes) : (codes?.qualityOf(code) ?? ofWord(code));
  return quality === 'bad'
    ? new Invalid(`the device gives its quality as ${quote(given)}.`)
    : quality;
}

function ofWord(word: string): Quality {
  if (/^(good|ok$|true$)/.test(word)) return 'good';
  if (word.startsWith('uncertain')) return 'uncertain';
  return word === 'stale' ? 'stale' : 'bad';
}

/** The error does not suggest a scheme, because the same number is good in one scheme and bad in another. */
function ofNumber(code: number, codes: QualityCodes | undefined): Quality | Invalid {
  if (code >= 2 ** 32 || code < -(2 ** 31)) return 'bad';
  const stated = `the device gives its quality as ${code}`;
  if (codes) {
    const unknown = `${stated}, which is not a code of quality-codes=${quote(codes.name)}.`;
    return codes.qualityOf(code) ?? new Invalid(unknown);
  }
  if (code >>> 30) return severityOf(code);
  return (
    COMMON_CODES[code] ??
    new Invalid(`${stated}. Look up its codes in the device's manual, and set quality-codes.`)
  );
}

export const VALUE_FIELD = /^(v|val|value)$/i;
const QUALITY_FIELD = /^(quality|Quality|StatusCode|qc)$/;
const QUALITY_WORD = /^\s*(good|uncertain|stale|bad)/i;

/**
 * Makes a function that finds the quality beside a value, or in an enclosing object. Unless the value's
 * field is named like `value`, only a standard quality word counts, since a number may be a measurement
 * such as air quality.
 */
export function qualityFinder(
  path: Path,
  codes: QualityCodes | undefined,
): ((pathMatch: PathMatch) => unknown) | undefined {
  const names = path.map((step) => (typeof step === 'string' ? step : ''));
  if (names.some((name) => QUALITY_FIELD.test(name))) return undefined;
  const steps = names.map((name) => ({
    isValue: VALUE_FIELD.test(name),
    hasStatus: codes === OPC_UA && /^(Value|Payload)$/.test(name),
  }));
  return (pathMatch) => {
    for (let depth = steps.length - 1; depth >= 0; depth--) {
      const owner = pathMatch[depth];
      if (!isContainer(owner)) continue;
      const { isValue, hasStatus } = steps[depth]!;
      const named = owner.quality ?? owner.Quality ?? owner.StatusCode;
      const short =
        isValue && (owner.qc ?? (codes || typeof owner.q !== 'number' ? owner.q : null));
      const word = typeof named === 'string' && QUALITY_WORD.test(named) ? named : null;
      const given = (isValue ? (named ?? short) : word) ?? (hasStatus ? owner.Status : null);
      if (given !== null && given !== undefined) return given;
    }
    return undefined;
  };
}

/** Reads a time as milliseconds since 1970. The size of a number shows whether it is in seconds or a finer unit. */
export function toTime(given: unknown): number | undefined {
  if (typeof given !== 'number' && typeof given !== 'string') return undefined;
  let time = Number(given);
  if (Number.isNaN(time)) return Date.parse(`${given}`) || undefined;
  if (!(time > 0 && time < Infinity)) return undefined;
  while (time >= 1e14) time /= 1000;
  return time < 1e11 ? time * 1000 : time;
}
