import { box } from '../../../nodes/box.js';
import { Circle } from '../../../nodes/shapes.js';
import { definePainter } from '../drawing.js';
import { drawOutline } from './outline.js';

definePainter(Circle, ({ props }, theme) => {
  const { cx, cy, r } = props;
  return drawOutline(props, theme, {
    box: box(cx - r, cy - r, cx + r, cy + r),
    shape: (path) => path.arc(cx, cy, r, 0, 2 * Math.PI),
  });
});
