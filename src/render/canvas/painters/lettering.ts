import { type Box, box } from '../../../nodes/box.js';
import type { Line } from '../typeface.js';

export const ANCHORS = { start: 0, middle: 0.5, end: 1 };

/** Around the ink of a line whose baseline starts at x, y, with a margin for rounding. */
export function inkBox(line: Line, size: number, x: number, y: number): Box {
  const margin = 0.04 * size;
  const side = line.overhang * size + margin;
  const right = x + line.width * size + side;
  return box(x - side, y - line.ascent * size - margin, right, y + line.descent * size + margin);
}
