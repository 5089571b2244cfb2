import { Text } from '../../../nodes/text.js';
import { definePainter, type Drawing, type Theme } from '../drawing.js';
import { paintOf, styleOf } from '../paint.js';
import type { Line, Typeface } from '../typeface.js';
import { ANCHORS, inkBox } from './lettering.js';

const LONGEST_TEXT = 1000;
const BASELINES = { auto: 0, alphabetic: 0, middle: 0.5, central: 0.5, hanging: 1 };

definePainter(Text, drawText);

function drawText({ props }: Text, theme: Theme): Drawing | undefined {
  const fill = paintOf(props.fill, theme);
  if (!fill || !props.text || !props.fontSize) return undefined;
  const { maxWidth = Infinity, fontSize } = props;
  const typeface = theme.typeface(props.fontFamily, props.fontWeight);
  const text = props.text.length > LONGEST_TEXT ? cut(props.text, LONGEST_TEXT) : props.text;
  let line = typeface.line(text);
  let size = Math.min(fontSize, maxWidth / line.width);
  if (size < Math.min(props.minFontSize, fontSize)) {
    size = Math.min(props.minFontSize, fontSize);
    line = shorten(typeface, text, maxWidth / size);
  }
  const x = -ANCHORS[props.textAnchor] * line.width * size;
  const y = BASELINES[props.dominantBaseline] * typeface.capHeight * size;
  const box = inkBox(line, size, x, y);
  return {
    box,
    tidy: true,
    paint(context) {
      context.fillStyle = styleOf(fill, context, box);
      typeface.fill(context, line, size, x, y);
    },
  };
}

const cut = (text: string, length: number) =>
  `${[...text.slice(0, 2 * length)].slice(0, length).join('').trimEnd()}…`;

/** The longest start of the text that, with an ellipsis, fits a width in ems. */
function shorten(typeface: Typeface, text: string, width: number): Line {
  let [fits, tooLong] = [0, text.length];
  while (tooLong - fits > 1) {
    const length = (fits + tooLong) >> 1;
    if (typeface.line(cut(text, length)).width <= width) fits = length;
    else tooLong = length;
  }
  return typeface.line(cut(text, fits));
}
