// The SVG parts that all types of chart share.
import { nothing, svg, type TemplateResult } from 'lit';
import { widthOf } from '../../kit/instrument/text-layout.js';
import { icon } from '../../kit/panel/icon.js';
import type { Box } from '../../nodes/box.js';
import { withDefaults } from '../../nodes/tokens.js';
import type { Status } from './view.js';

export const FONT_SIZE = 12;
export const LINE_HEIGHT = 15;

/** A colour, and a pattern that tells the same without colour. Pattern 0 is plain. */
export interface Fill {
  readonly color: string;
  readonly pattern: number;
}

/** Tiles of 8 by 8 pixels, drawn over a colour. */
const PATTERNS = [
  'M-2 2l4-4M0 8l8-8M6 10l4-4',
  'M2 1.6v.8M6 5.6v.8',
  'M0 8l8-8M0 0l8 8',
  'M4 0v8',
  'M0 4h8',
  'M-2 6l4 4M0 0l8 8M6-2l4 4',
  'M4 0v8M0 4h8',
  'M0 6l4-4 4 4',
  'M2 2h4v4H2Z',
  'M2 1v3M6 5v3',
];

export const patternDefinitions = svg`<defs>${PATTERNS.map(
  (d, i) =>
    svg`<pattern id="pattern-${i}" width="8" height="8" patternUnits="userSpaceOnUse"><path class="hatch" d=${d} /></pattern>`,
)}</defs>`;

export const colorStyle = (color: string): string => `color: ${withDefaults(color)}`;

const round = (length: number): number => Math.round(100 * length) / 100;

export const boxPath = ({ left, top, right, bottom }: Box): string =>
  `M${round(left)} ${round(top)}H${round(right)}V${round(bottom)}H${round(left)}Z`;

export const linePath = (points: readonly { x: number; y: number }[]): string =>
  points.map(({ x, y }, i) => `${i ? 'L' : 'M'}${round(x)} ${round(y)}`).join('');

/** A filled shape. The class `doubtful` makes it hollow with a dashed outline, and `in-progress` makes it pale. */
export function shape(d: string, { color, pattern }: Fill, className = ''): TemplateResult {
  const url = `url(#pattern-${(pattern - 1) % PATTERNS.length})`;
  return svg`<path class="shape ${className}" d=${d} .style=${colorStyle(color)} />${
    pattern ? svg`<path d=${d} fill=${url} />` : nothing
  }`;
}

/** Time or a category for which there is no data. */
export const gap = (box: Box): TemplateResult => svg`<path class="gap" d=${boxPath(box)} />`;

export const line = (points: readonly { x: number; y: number }[], className: string) =>
  svg`<path class="line ${className}" d=${linePath(points)} />`;

export type Anchor = 'start' | 'middle' | 'end';

/** A line of text, centred on `y`. */
export const text = (words: string, x: number, y: number, anchor: Anchor, className = 'muted') =>
  svg`<text class=${className} x=${round(x)} y=${round(y + 0.35 * FONT_SIZE)} text-anchor=${anchor}>${words}</text>`;

/** The symbol of the first status that has one, centred on a point. */
export function statusMark(statuses: readonly Status[], x: number, y: number): unknown {
  const status = statuses.find(({ symbol }) => symbol !== 'none');
  if (!status || status.symbol === 'none') return nothing;
  return svg`<svg class=${status.color} x=${round(x - 7)} y=${round(y - 7)} width="14" height="14">${icon(status.symbol)}</svg>`;
}

export const hasMark = (statuses: readonly Status[]): boolean =>
  statuses.some(({ symbol }) => symbol !== 'none');

/** An estimate, since measuring would force a layout. Chinese and Japanese characters are square. */
export const textWidth = (words: string): number =>
  FONT_SIZE * (widthOf(words) + 0.36 * (words.match(/[\u2e80-\uffef]/g)?.length ?? 0));

export const widest = (texts: readonly string[]): number => Math.max(0, ...texts.map(textWidth));

/** Shortens a text in the middle, since names often differ only at their ends. */
export function fitText(words: string, width: number): string {
  if (textWidth(words) <= width) return words;
  const letters = [...words];
  for (let count = Math.min(letters.length - 1, Math.floor(width / 4)); count > 1; count--) {
    const tail = Math.floor(count / 3);
    const short = [...letters.slice(0, count - tail), '…', ...letters.slice(letters.length - tail)];
    if (textWidth(short.join('')) <= width) return short.join('');
  }
  return '';
}

/** Breaks a text at a space into at most two lines. Undefined if that is not enough. */
export function wrapText(words: string, width: number): string[] | undefined {
  if (textWidth(words) <= width) return [words];
  const splits = [...words.matchAll(/ /g)].map(({ index }) => [
    words.slice(0, index),
    words.slice(index + 1),
  ]);
  return splits.findLast((lines) => widest(lines) <= width);
}

/** Leaves out ticks until each has `space` pixels. */
export function thinned<T>(ticks: readonly T[], length: number, space: number): T[] {
  const stride = Math.ceil((space * (ticks.length - 1)) / Math.max(1, length)) || 1;
  return ticks.filter((_, i) => i % stride === 0);
}
