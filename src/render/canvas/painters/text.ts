import { labelOf } from '../../../i18n/labels.js';
import { Text } from '../../../nodes/text.js';
import { definePainter, type Drawing, type Theme } from '../drawing.js';
import { paintOf, styleOf } from '../paint.js';
import { ANCHORS, fitLine, inkBox } from './lettering.js';

/** For each `dominant-baseline`, the fraction of the capital height that lies below y. */
const BASELINES = { auto: 0, alphabetic: 0, middle: 0.5, central: 0.5, hanging: 1 };

definePainter(Text, drawText);

function drawText(node: Text, theme: Theme): Drawing | undefined {
  const { props } = node;
  const text = labelOf(node, 'text');
  const fill = paintOf(props.fill, theme);
  if (!fill || !text || !props.fontSize) return undefined;
  const { maxWidth = Infinity, fontSize } = props;
  const typeface = theme.typeface(props.fontFamily, props.fontWeight);
  const { line, size } = fitLine(typeface, text, fontSize, maxWidth, props.minFontSize);
  const x = -ANCHORS[props.textAnchor] * line.width * size;
  const y = BASELINES[props.dominantBaseline] * typeface.capHeight * size;
  const box = inkBox(line, size, x, y);
  return {
    box,
    keepsState: true,
    paint(context) {
      context.fillStyle = styleOf(fill, context, box);
      typeface.fill(context, line, size, x, y);
    },
  };
}
