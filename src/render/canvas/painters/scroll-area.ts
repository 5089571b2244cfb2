import { box } from '../../../nodes/box.js';
import { AXES, BAR_WIDTH, ScrollArea } from '../../../nodes/scroll-area.js';
import { token } from '../../../nodes/tokens.js';
import { definePainter } from '../drawing.js';

const THUMB_WIDTH = 4;
const SHORTEST_THUMB = 16;

definePainter(ScrollArea, (area, theme) => {
  const { viewport, range, offset } = area;
  const window = new Path2D();
  window.rect(0, 0, viewport.right, viewport.bottom);
  const thumbs = new Path2D();
  const inset = (BAR_WIDTH - THUMB_WIDTH) / 2;
  for (const axis of AXES.filter((each) => range[each])) {
    const track = axis === 'x' ? viewport.right : viewport.bottom;
    const visibleShare = track / (track + range[axis]);
    const length = Math.min(track, Math.max(SHORTEST_THUMB, track * visibleShare));
    const start = ((track - length) * offset[axis]) / range[axis];
    if (axis === 'x') thumbs.roundRect(start, viewport.bottom + inset, length, THUMB_WIDTH, inset);
    else thumbs.roundRect(viewport.right + inset, start, THUMB_WIDTH, length, inset);
  }
  const color = theme.color(token('line')) ?? 'grey';
  return {
    box: box(0, 0, area.lengthOf('x'), area.lengthOf('y')),
    clip: { path: window },
    key: [range.x, range.y].join(),
    paint(context) {
      context.fillStyle = color;
      context.fill(thumbs);
    },
  };
});
