import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import type { Quality } from '../../core/reading.js';
import type { Path } from './path.js';

export const QUALITY_CODES = ['opc-ua', 'sparkplug'] as const;
export type QualityCodes = (typeof QUALITY_CODES)[number];

const SPARKPLUG: Record<number, Quality> = { 192: 'good', 500: 'stale' };

/** By the two top bits. The fourth is reserved, and counts as bad. */
const OPC_UA = ['good', 'uncertain', 'bad', 'bad'] as const;

/** Reads a quality as a device states it: a word, a boolean or a code. `Invalid` says why it is bad. */
export function toQuality(given: unknown, codes?: QualityCodes): Quality | Invalid {
  if (given instanceof Invalid) return given;
  // Both standards leave out a quality that is good. Elsewhere, the path may be misspelt.
  if (given === undefined || given === null) return codes ? 'good' : 'uncertain';
  if (typeof given === 'object') {
    const { Code, code, Symbol, value } = given as Record<string, unknown>;
    const inner = Code ?? code ?? Symbol ?? value ?? 'unreadable';
    return toQuality(typeof inner === 'object' ? 'unreadable' : inner, codes);
  }
  const word = `${given as string}`.trim().toLowerCase();
  const quality = /^(-?\d+|0x[\da-f]+)$/.test(word) ? ofCode(Number(word), codes) : ofWord(word);
  return quality === 'bad'
    ? new Invalid(`the device gives its quality as ${quote(given)}.`)
    : quality;
}

const VALUE_FIELD = /^(v|val|value)$/i;
const QUALITY_FIELD = /^(quality|Quality|StatusCode)$/;
const QUALITY_WORD = /^\s*(good|uncertain|stale|bad)/i;

/**
 * Makes a function that finds the quality which a message states beside a value, or further out. Beside
 * a field with a name of its own, only a standard word counts: a number may be a measurement, such as air quality.
 */
export function qualityFinder(path: Path): ((json: unknown) => unknown) | undefined {
  if (path.some((step) => QUALITY_FIELD.test(step))) return undefined;
  const steps = path.map((field) => ({ field, isValue: VALUE_FIELD.test(field) }));
  return (json) => {
    let found: unknown;
    let owner = json;
    for (const { field, isValue } of steps) {
      if (typeof owner !== 'object' || !owner) break;
      const fields = owner as Record<string, unknown>;
      const short = isValue && typeof fields.q !== 'number' ? fields.q : undefined;
      const given = fields.quality ?? fields.Quality ?? fields.StatusCode ?? short ?? undefined;
      if (isValue ? given !== undefined : typeof given === 'string' && QUALITY_WORD.test(given))
        found = given;
      owner = fields[field];
    }
    return found;
  };
}

function ofWord(word: string): Quality {
  if (/^(good|ok$|true$)/.test(word)) return 'good';
  if (word.startsWith('uncertain')) return 'uncertain';
  return word === 'stale' ? 'stale' : 'bad';
}

function ofCode(code: number, codes: QualityCodes | undefined): Quality | Invalid {
  if (code >= 2 ** 32 || code < -(2 ** 31)) return 'bad';
  if (codes === 'opc-ua' || (!codes && code >>> 30)) return OPC_UA[code >>> 30]!;
  if (codes || code in SPARKPLUG) return SPARKPLUG[code] ?? 'bad';
  return new Invalid(
    `the quality ${code} is good in OPC UA and bad in Sparkplug. Say which with quality-codes.`,
  );
}

/** Reads a time as milliseconds since 1970. Its size tells seconds from finer units. */
export function toTime(given: unknown): number | undefined {
  if (typeof given !== 'number' && typeof given !== 'string') return undefined;
  let time = Number(given);
  if (Number.isNaN(time)) return Date.parse(`${given}`) || undefined;
  if (!(time > 0 && time < Infinity)) return undefined;
  while (time >= 1e14) time /= 1000;
  return time < 1e11 ? time * 1000 : time;
}
