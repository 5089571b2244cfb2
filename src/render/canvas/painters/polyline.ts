import { EMPTY, withPoint } from '../../../nodes/box.js';
import { Polyline } from '../../../nodes/shapes.js';
import { definePainter } from '../drawing.js';
import { drawOutline } from './outline.js';

definePainter(Polyline, ({ props }, theme) => {
  const { points = [] } = props;
  const shape = new Path2D();
  let box = EMPTY;
  for (let i = 1; i < points.length; i += 2) {
    const [x, y] = [points[i - 1]!, points[i]!];
    box = withPoint(box, { x, y });
    shape.lineTo(x, y);
  }
  return drawOutline(props, theme, { box, shape, pointed: true });
});
