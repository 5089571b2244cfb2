import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import type { Quality } from '../../core/reading.js';
import { isContainer, type Path, type PathMatch } from './path.js';
import { OPC_UA, type QualityCodes, severityOf, toCode } from './quality-codes.js';

/** These codes mean the same in every known scheme. */
const COMMON_CODES: Record<number, Quality> = { 192: 'good', 500: 'stale' };

/** Reads a device's quality, which is a word, a boolean or a code. `Invalid` says why the quality is bad. */
export function toQuality(reported: unknown, codes?: QualityCodes): Quality | Invalid {
  if (reported instanceof Invalid) return reported;
  // If the scheme always sends a quality, a missing quality may mean that the path is misspelt.
  if (reported === undefined || reported === null) return codes?.omitsGood ? 'good' : 'uncertain';
  if (typeof reported === 'object') {
    const { Code, code, Symbol, value } = reported as Record<string, unknown>;
    // OPC UA leaves a good code out. An object with other fields may hold a bad code under another name.
    const isEmpty =
      !Array.isArray(reported) && Object.values(reported).every((field) => field === null);
    const inner =
      Code ?? code ?? Symbol ?? value ?? (codes === OPC_UA && isEmpty ? 0 : 'unreadable');
    return toQuality(typeof inner === 'object' ? 'unreadable' : inner, codes);
  }
  const code = toCode(reported as string);
  const quality =
    typeof code === 'number'
      ? qualityOfNumber(code, codes)
      : (codes?.qualityOf(code) ?? qualityOfWord(code));
  return quality === 'bad'
    ? new Invalid(`the device gives its quality as ${quote(reported)}.`)
    : quality;
}

function qualityOfWord(word: string): Quality {
  if (/^(good|ok$|true$)/.test(word)) return 'good';
  if (word.startsWith('uncertain')) return 'uncertain';
  return word === 'stale' ? 'stale' : 'bad';
}

/** The error does not suggest a scheme, because the same number is good in one scheme and bad in another. */
function qualityOfNumber(code: number, codes: QualityCodes | undefined): Quality | Invalid {
  if (code >= 2 ** 32 || code < -(2 ** 31)) return 'bad';
  const statement = `the device gives its quality as ${code}`;
  if (codes) {
    const unknown = `${statement}, which is not a code of quality-codes=${quote(codes.name)}.`;
    return codes.qualityOf(code) ?? new Invalid(unknown);
  }
  if (code >>> 30) return severityOf(code);
  return (
    COMMON_CODES[code] ??
    new Invalid(`${statement}. Look up the codes in the device's manual, and set quality-codes.`)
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
      const longField = owner.quality ?? owner.Quality ?? owner.StatusCode;
      const shortField =
        isValue && (owner.qc ?? (codes || typeof owner.q !== 'number' ? owner.q : null));
      const word = typeof longField === 'string' && QUALITY_WORD.test(longField) ? longField : null;
      const reported =
        (isValue ? (longField ?? shortField) : word) ?? (hasStatus ? owner.Status : null);
      if (reported !== null && reported !== undefined) return reported;
    }
    return undefined;
  };
}

/** Reads a time as milliseconds since 1970. The unit of a number, seconds or finer, is inferred from its size. */
export function toTime(reported: unknown): number | undefined {
  if (typeof reported !== 'number' && typeof reported !== 'string') return undefined;
  let time = Number(reported);
  if (Number.isNaN(time)) return Date.parse(`${reported}`) || undefined;
  if (!(time > 0 && time < Infinity)) return undefined;
  while (time >= 1e14) time /= 1000;
  return time < 1e11 ? time * 1000 : time;
}
