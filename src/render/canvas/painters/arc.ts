import { Arc } from '../../../nodes/shapes.js';
import { box, withPoint } from '../../../nodes/box.js';
import { arcBox, RADIANS } from '../../../nodes/polar.js';
import { definePainter } from '../drawing.js';
import { drawOutline } from './outline.js';

definePainter(Arc, ({ props }, theme) => {
  const { cx, cy, radius, startAngle, endAngle } = props;
  const { left, top, right, bottom } = arcBox(radius, startAngle, endAngle);
  const curve = box(cx + left, cy + top, cx + right, cy + bottom);
  const [from, to] = [(startAngle - 90) * RADIANS, (endAngle - 90) * RADIANS];
  const shape = (path: CanvasPath) => path.arc(cx, cy, radius, from, to, to < from);
  return drawOutline(props, theme, {
    box: props.fill === 'none' && !props.clip ? curve : withPoint(curve, { x: cx, y: cy }),
    // A gradient spans the whole circle, so that its colours do not move while the arc grows.
    frame: box(cx - radius, cy - radius, cx + radius, cy + radius),
    shape,
    area(path) {
      path.moveTo(cx, cy);
      shape(path);
    },
  });
});
