import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import type { Quality } from '../../core/reading.js';
import { didYouMean } from '../../core/suggest.js';

/** A scheme of quality codes. */
export interface QualityCodes {
  readonly name: string;
  /** Returns nothing for an unknown code. The code is a number, or a word in lower case. */
  qualityOf(code: number | string): Quality | undefined;
  /** True if devices leave out a quality that is good. */
  readonly omitsGood?: boolean;
}

/** OPC UA and Ignition keep the severity in the top two bits. */
const SEVERITY = ['good', 'uncertain', 'bad', 'bad'] as const;
export const severityOf = (code: number): Quality => SEVERITY[code >>> 30]!;

/** As in OPC 10000-4: the reserved bits are zero, and the lowest ten are used only with the info type DataValue. */
function opcUaQuality(code: number): Quality | undefined {
  const isDataValue = (code & 0x0c00) === 0x0400;
  const unused = 0x3000_3000 | (isDataValue ? 0x0060 : 0x0fff);
  return code & unused ? undefined : severityOf(code);
}

/**
 * Good, good with local override, uncertain, and the four causes of uncertain. The lowest two bits are
 * limit flags.
 */
const OPC_DA = { good: [0xc0, 0xd8], uncertain: [0x40, 0x44, 0x50, 0x54, 0x58] };

function opcDaQuality(code: number): Quality | undefined {
  if (code > 0xffff || code < -0x8000) return undefined;
  // The upper byte is vendor-specific.
  const status = code & 0xfc;
  if (OPC_DA.good.includes(status)) return 'good';
  if (OPC_DA.uncertain.includes(status)) return 'uncertain';
  return status < 0x40 ? 'bad' : undefined;
}

const IGNITION_GOOD = [0, 2, 192, 200, 201, 202, 203];

/** Ignition gives all 32 bits of a code, or only the lower 16. */
function ignitionQuality(code: number): Quality | undefined {
  if (code >>> 30) return severityOf(code);
  if (IGNITION_GOOD.includes(code)) return 'good';
  if (code >= 256 && code <= 261) return 'uncertain';
  if (code === 500) return 'stale';
  return code >= 512 && code < 1024 ? 'bad' : undefined;
}

/** Sparkplug has 0, 192 and 500. Ignition sends its own codes in their place. */
const sparkplugQuality = (code: number) => (code === 0 ? 'bad' : ignitionQuality(code));

const scheme = (
  name: string,
  qualityOfNumber: (code: number) => Quality | undefined,
  omitsGood: boolean,
): QualityCodes => ({
  name,
  qualityOf: (code) => (typeof code === 'number' ? qualityOfNumber(code) : undefined),
  omitsGood,
});

export const OPC_UA = scheme('opc-ua', opcUaQuality, true);
const SCHEMES = [
  OPC_UA,
  scheme('opc-da', opcDaQuality, false),
  scheme('ignition', ignitionQuality, true),
  scheme('sparkplug', sparkplugQuality, true),
];
const SCHEME_NAMES = SCHEMES.map(({ name }) => name);
const LIST_QUALITIES: readonly Quality[] = ['good', 'uncertain', 'stale', 'bad'];

/** Normalizes a code, so that `0x10`, `"16"` and `16` are equal. */
export function toCode(input: string | number | boolean): number | string {
  const word = `${input}`.trim().toLowerCase();
  return /^(-?\d+|0x[\da-f]+)$/.test(word) ? Number(word) : word;
}

/** Reads the name of a scheme, or a list such as `good: 2 3; uncertain: 1`. */
export function toQualityCodes(input: string): QualityCodes | Invalid {
  const text = input.trim().toLowerCase();
  if (/[:=]/.test(text)) return parseCodeList(text);
  const choices = `${SCHEME_NAMES.join(', ')}, or a list like "good: CODE CODE; uncertain: CODE"`;
  return (
    SCHEMES.find(({ name }) => name === text) ??
    new Invalid(`${quote(input)} is not one of ${choices}.${didYouMean(text, SCHEME_NAMES)}`)
  );
}

/** The text must already have passed `toQualityCodes`. */
export const qualityCodesOf = (text: string | undefined): QualityCodes | undefined =>
  text ? (toQualityCodes(text) as QualityCodes) : undefined;

function parseCodeList(text: string): QualityCodes | Invalid {
  const qualities = new Map<number | string, Quality>();
  let quality: Quality | undefined;
  for (const [, word = '', colon] of text.matchAll(/([^\s,;:=]+)\s*([:=])?/g)) {
    if (colon) quality = LIST_QUALITIES.find((name) => name === word);
    if (!quality) return new Invalid(`${quote(word)} is not one of ${LIST_QUALITIES.join(', ')}.`);
    if (colon) continue;
    if (/^\d+(-|\.\.)\d+$/.test(word))
      return new Invalid(`${quote(word)} is a range. List each code.`);
    const code = toCode(word);
    if ((qualities.get(code) ?? quality) !== quality)
      return new Invalid(`the code ${quote(word)} is listed under two qualities.`);
    qualities.set(code, quality);
  }
  if (![...qualities.values()].includes('good')) return new Invalid('the list has no good code.');
  // Not even `true` is good unless it is listed, since it may be an error flag.
  return { name: text, qualityOf: (code) => qualities.get(code) ?? 'bad' };
}
