import { type Box, box } from '../../../nodes/box.js';
import type { Line, Typeface } from '../typeface.js';

const MAX_TEXT_LENGTH = 1000;

/** For each `text-anchor`, the fraction of a line's width that lies to the left of x. */
export const ANCHORS = { start: 0, middle: 0.5, end: 1 };

/**
 * The bounding box of the glyphs of a line whose baseline starts at x, y, with a margin for
 * rounding.
 */
export function inkBox(line: Line, size: number, x: number, y: number): Box {
  const margin = 0.04 * size;
  const side = line.overhang * size + margin;
  const right = x + line.width * size + side;
  return box(x - side, y - line.ascent * size - margin, right, y + line.descent * size + margin);
}

/**
 * Shrinks a line until it fits a width. At `minSize`, the line is truncated with an ellipsis
 * instead.
 */
export function fitLine(
  typeface: Typeface,
  fullText: string,
  fontSize: number,
  maxWidth: number,
  minSize: number,
): { line: Line; size: number } {
  const text = fullText.length > MAX_TEXT_LENGTH ? truncate(fullText, MAX_TEXT_LENGTH) : fullText;
  const line = typeface.line(text);
  const size = Math.min(fontSize, maxWidth / line.width);
  const smallest = Math.min(minSize, fontSize);
  if (!(size < smallest)) return { line, size };
  return { line: truncateToFit(typeface, text, maxWidth / smallest), size: smallest };
}

const truncate = (text: string, length: number) =>
  `${[...text.slice(0, 2 * length)].slice(0, length).join('').trimEnd()}…`;

/** The longest start of the text that, with an ellipsis, fits a width in ems. */
function truncateToFit(typeface: Typeface, text: string, width: number): Line {
  let [fits, tooLong] = [0, text.length];
  while (tooLong - fits > 1) {
    const length = (fits + tooLong) >> 1;
    if (typeface.line(truncate(text, length)).width <= width) fits = length;
    else tooLong = length;
  }
  return typeface.line(truncate(text, fits));
}
