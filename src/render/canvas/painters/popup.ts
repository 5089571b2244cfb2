import { grow } from '../../../nodes/box.js';
import { pageColor } from '../../../nodes/tokens.js';
import { View } from '../../../nodes/view.js';
import { definePainter } from '../drawing.js';

/** The background of a pop-up in a scene. Its title bar is HTML. */
definePainter(View, ({ frameBox }, theme) => {
  if (!frameBox) return undefined;
  const { left, top, right, bottom } = frameBox;
  const [fill, stroke] = [theme.color(pageColor('surface')), theme.color(pageColor('line'))];
  return {
    box: grow(frameBox, 1),
    key: JSON.stringify(frameBox),
    paint(context) {
      context.beginPath();
      context.roundRect(left, top, right - left, bottom - top, 8);
      context.fillStyle = fill ?? 'white';
      context.strokeStyle = stroke ?? 'gray';
      context.lineWidth = 1;
      context.fill();
      context.stroke();
    },
  };
});
