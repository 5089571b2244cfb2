import { splitOutsideBrackets } from '../../core/css-text.js';
import type { Box } from '../../nodes/box.js';
import { polar, RADIANS } from '../../nodes/polar.js';
import type { Context, Theme } from './drawing.js';
import type { Paint } from './paint.js';

const DEGREES = /^(?:from\s+)?([+-]?(?:\d{1,9}\.?|\d{0,9}\.\d+))deg$/;
const SIDES = /^to(\s+(left|right|top|bottom)){1,2}$/;

/** Parses a CSS gradient. `argumentText` is the text between the brackets. */
export function gradientOf(kind: string, argumentText: string, theme: Theme): Paint | undefined {
  const parts = splitOutsideBrackets(argumentText, /,/);
  const first = parts[0]?.toLowerCase() ?? '';
  const hasDirection = DEGREES.test(first) || SIDES.test(first) || first === 'circle';
  const stops = stopsOf(parts.slice(hasDirection ? 1 : 0), theme);
  if (!stops) return undefined;
  return (context, box) => {
    const gradient = createGradient(context, box, kind.toLowerCase(), hasDirection ? first : '');
    for (const { offset, color } of stops) gradient.addColorStop(offset, color);
    return gradient;
  };
}

function createGradient(
  context: Context,
  box: Box,
  kind: string,
  direction: string,
): CanvasGradient {
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const [x, y] = [box.left + width / 2, box.top + height / 2];
  const degrees = Number(DEGREES.exec(direction)?.[1]);
  if (kind === 'radial')
    return context.createRadialGradient(x, y, 0, x, y, Math.max(width, height) / 2);
  if (kind === 'conic') return context.createConicGradient(((degrees || 0) - 90) * RADIANS, x, y);
  const side = (word: string) => Number(direction.includes(word));
  const across = (side('right') - side('left')) * (height || 1);
  const up = (side('top') - side('bottom')) * (width || 1);
  const toSide = across || up ? Math.atan2(across, up) / RADIANS : 180;
  const unit = polar(1, Number.isNaN(degrees) ? toSide : degrees);
  const halfLength = (Math.abs(width * unit.x) + Math.abs(height * unit.y)) / 2;
  const [dx, dy] = [unit.x * halfLength, unit.y * halfLength];
  return context.createLinearGradient(x - dx, y - dy, x + dx, y + dy);
}

function stopsOf(parts: string[], theme: Theme): { color: string; offset: number }[] | undefined {
  const stops: { color: string; offset: number }[] = [];
  for (const part of parts) {
    const [css = '', ...positions] = splitOutsideBrackets(part, /\s/);
    const arePositionsValid = positions.every((position) => /^(0|-?[\d.]+(%|deg))$/.test(position));
    const color = theme.color(arePositionsValid ? css : part);
    if (!color) return undefined;
    const offsets = positions.map((at) => parseFloat(at) / (at.endsWith('deg') ? 360 : 100));
    for (const offset of offsets.length ? offsets : [NaN]) stops.push({ color, offset });
  }
  // As in CSS, stops with no position are spread evenly, and none comes before an earlier one.
  for (const [i, stop] of stops.entries()) {
    const before = stops[i - 1]?.offset ?? 0;
    if (i && Number.isNaN(stop.offset)) {
      const nextPositioned = stops.findIndex((other, j) => j > i && !Number.isNaN(other.offset));
      const [end, offset] =
        nextPositioned < 0
          ? [stops.length - 1, 1]
          : [nextPositioned, stops[nextPositioned]!.offset];
      stop.offset = before + (offset - before) / (end - i + 1);
    }
    stop.offset = Math.min(1, Math.max(before, stop.offset || 0));
  }
  return stops;
}
