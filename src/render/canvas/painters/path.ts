import { Path } from '../../../nodes/shapes.js';
import { definePainter } from '../drawing.js';
import { drawOutline } from './outline.js';

definePainter(Path, ({ props, bounds }, theme) =>
  drawOutline(props, theme, { box: bounds, shape: new Path2D(props.d), pointed: true }),
);
