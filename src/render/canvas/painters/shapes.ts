import { box, EMPTY, withPoint } from '../../../nodes/box.js';
import { arcBox, RADIANS } from '../../../nodes/polar.js';
import { Arc, Circle, Path, Polyline, Rect } from '../../../nodes/shapes.js';
import { definePainter } from '../drawing.js';
import { drawOutline } from './outline.js';

definePainter(Rect, ({ props }, theme) => {
  const { width, height, rx = props.ry ?? 0, ry = rx } = props;
  const corner = { x: Math.min(rx, Math.abs(width) / 2), y: Math.min(ry, Math.abs(height) / 2) };
  return drawOutline(props, theme, {
    box: box(Math.min(0, width), Math.min(0, height), Math.max(0, width), Math.max(0, height)),
    shape: (path) => width && height && path.roundRect(0, 0, width, height, [corner]),
  });
});

definePainter(Circle, ({ props }, theme) => {
  const { cx, cy, r } = props;
  return drawOutline(props, theme, {
    box: box(cx - r, cy - r, cx + r, cy + r),
    shape: (path) => path.arc(cx, cy, r, 0, 2 * Math.PI),
  });
});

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

definePainter(Polyline, ({ props }, theme) => {
  const { points = [] } = props;
  const shape = new Path2D();
  let bounds = EMPTY;
  for (let i = 1; i < points.length; i += 2) {
    const [x, y] = [points[i - 1]!, points[i]!];
    bounds = withPoint(bounds, { x, y });
    shape.lineTo(x, y);
  }
  return drawOutline(props, theme, { box: bounds, shape, pointed: true });
});

definePainter(Path, ({ props, bounds }, theme) =>
  drawOutline(props, theme, { box: bounds, shape: new Path2D(props.d), pointed: true }),
);
