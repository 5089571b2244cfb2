import type { Typeface } from '../../render/canvas/typeface.js';
import type { Slot } from './text-layout.js';

type Lines = readonly [first: string, second: string];

/** The smallest size of a broken text, as a fraction of its slot's size. */
const SMALLEST = 0.66;
/** A text that is longer than this is truncated anyway. */
const MAX_LENGTH = 80;

/** Returns a text's lines, each with its slot: one line, or two of one size if the slot allows that. `indent` is in ems. */
export function linesIn(
  slot: Slot,
  text: string,
  typeface: Typeface,
  indent = 0,
): [string, Slot][] {
  const { twoLines, splitsCode, width } = slot;
  if (!twoLines) return [[text, slot]];
  const lineSize = Math.min(slot.size, twoLines[1] - twoLines[0]);
  const smallest = Math.min(lineSize, SMALLEST * slot.size);
  const sizeOf = ([first, second]: Lines) =>
    width / Math.max(indent + typeface.line(first).width, typeface.line(second).width);
  const largest = (choices: Lines[]) => choices.reduce((a, b) => (sizeOf(b) > sizeOf(a) ? b : a));

  let lines: Lines = splitsCode ? splitCode(text) : [text, ''];
  if (!splitsCode) {
    if (sizeOf(lines) < lineSize) lines = largest([lines, ...betweenWords(text, indent > 0)]);
    if (sizeOf(lines) < smallest) lines = largest([lines, ...withinWords(text)]);
    if (!lines[1]) return [[text, slot]];
  }
  const size = Math.max(smallest, Math.min(lineSize, sizeOf(lines)));
  return lines.filter(Boolean).map((line, i) => [line, { ...slot, size, y: twoLines[i]! }]);
}

const breaksAt = (text: string, pattern: RegExp) =>
  [...text.slice(0, MAX_LENGTH).matchAll(pattern)].map(({ index }) => index);

/** After a status symbol, the first line may hold only that symbol. */
function betweenWords(text: string, afterSymbol: boolean): Lines[] {
  const breaks = breaksAt(text, /(?<=[ /-])|(?<=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])/gu);
  const choices = breaks.map((i): Lines => [text.slice(0, i).trim(), text.slice(i).trim()]);
  return afterSymbol ? [[' ', text], ...choices] : choices;
}

/** A hyphen before a consonant and a vowel is near enough to a syllable, and hides less than an ellipsis. */
const withinWords = (text: string): Lines[] =>
  breaksAt(text, /(?<=\p{L}\p{Ll})(?=[b-df-hj-np-tv-z][aeiouäöüáéíóú]\p{Ll})(?<!c(?=h))/gu).map(
    (i) => [`${text.slice(0, i)}-`, text.slice(i)],
  );

/** Splits `FIC-101`, `FIC101` or `20-FIC-101` after its letters. */
function splitCode(text: string): Lines {
  const [, letters = text, number = ''] = /^(\P{L}*\p{L}+)[\s_.-]*(.*)$/su.exec(text.trim()) ?? [];
  return [letters, number];
}
