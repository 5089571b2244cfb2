import { box } from '../../../nodes/box.js';
import { Rect } from '../../../nodes/shapes.js';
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
