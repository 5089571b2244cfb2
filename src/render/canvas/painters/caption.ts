import { labelOf } from '../../../i18n/labels.js';
import { box, type Point, union } from '../../../nodes/box.js';
import { Caption } from '../../../nodes/text.js';
import { token } from '../../../nodes/tokens.js';
import { definePainter, type Drawing, type Theme } from '../drawing.js';
import { ANCHORS, inkBox } from './lettering.js';

/**
 * Each symbol is 20 units wide and centred on the origin. It has two paths: a filled background,
 * and a stroked glyph.
 */
const SYMBOLS = {
  question: [
    'M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0',
    'M-3-2.6a3 2.8 0 1 1 4.4 2.3Q0 .4 0 1.6M0 5.2v.1',
  ],
  triangle: ['M0-10L10 8H-10Z', 'M0-3.4V1.4M0 5v.1'],
  diamond: ['M0-10L10 0 0 10-10 0Z', 'M0-4.4V.6M0 4.4v.1'],
} as const;

/** In ems. */
const SYMBOL_WIDTH = 1.15;
const SYMBOL_GAP = 0.3;

type CaptionProps = Pick<
  Caption['props'],
  'text' | 'symbol' | 'fill' | 'fontSize' | 'fontFamily' | 'fontWeight'
> &
  Partial<Pick<Caption['props'], 'maxWidth' | 'textAnchor'>>;

/**
 * Returns the drawing of a status symbol and one line of text. The drawing shrinks to fit
 * `maxWidth`.
 */
export function drawCaption(
  props: CaptionProps,
  theme: Theme,
  at: Point = { x: 0, y: 0 },
): Drawing | undefined {
  const fill = props.text && theme.color(props.fill);
  if (!fill) return undefined;
  const symbol = props.symbol === 'none' ? undefined : SYMBOLS[props.symbol];
  const glyphColor = theme.color(token('surface')) ?? 'white';
  const typeface = theme.typeface(props.fontFamily, props.fontWeight);
  const line = typeface.line(props.text);
  const indent = symbol ? SYMBOL_WIDTH + SYMBOL_GAP : 0;
  const size = Math.min(props.fontSize, (props.maxWidth ?? Infinity) / (indent + line.width));
  const left = at.x - (indent + line.width) * size * ANCHORS[props.textAnchor ?? 'middle'];
  const [x, y] = [left + indent * size, at.y + (typeface.capHeight * size) / 2];
  const radius = (SYMBOL_WIDTH * size) / 2;
  return {
    box: union(box(left, at.y - radius, x, at.y + radius), inkBox(line, size, x, y)),
    paint(context) {
      context.fillStyle = fill;
      typeface.fill(context, line, size, x, y);
      if (!symbol) return;
      context.save();
      context.transform(radius / 10, 0, 0, radius / 10, left + radius, at.y);
      context.fill(new Path2D(symbol[0]));
      context.strokeStyle = glyphColor;
      context.lineWidth = 2.3;
      context.lineCap = 'round';
      context.stroke(new Path2D(symbol[1]));
      context.restore();
    },
  };
}

definePainter(
  Caption,
  (node, theme) => drawCaption({ ...node.props, text: labelOf(node, 'text') }, theme),
  { costly: true },
);
