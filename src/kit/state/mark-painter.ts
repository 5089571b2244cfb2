import type { Point } from '../../nodes/box.js';
import type { Token } from '../../nodes/tokens.js';
import type { Context } from '../../render/canvas/drawing.js';
import type { StaticPaint } from '../instrument/definition.js';
import { paintShape, paintText } from '../instrument/paint.js';
import type { EquipmentData, Mark } from './marks.js';
import { circlePath } from './signs.js';

/** The centre of each mark in an instrument's box, and the radius of all marks. */
export type MarkPlaces = Readonly<Record<Mark['kind'], Point>> & { readonly radius: number };

type Paint = StaticPaint<object, unknown, EquipmentData>;

/** A mark's drawing, in a square of 20 units around the origin. */
interface Badge {
  readonly plate: string;
  readonly glyph?: string;
  readonly letters?: string | undefined;
  readonly color: Token;
  readonly filled: boolean;
}

const SQUARE = 'M-7-9H7L9-7V7L7 9H-7L-9 7V-7Z';
const PADLOCK = 'M-8-2H8V9H-8Z';
const SHACKLE = 'M-4.6-2V-4.6a4.6 4.6 0 0 1 9.2 0V-2';
const BELL = 'M-9 6Q-6 3-6-2A6 6.5 0 0 1 6-2Q6 3 9 6ZM-2 8.6H2';
const EXCLAMATION = 'M0-4.2V.6M0 4.4v.1';
const QUESTION = 'M-2.2-1.9a2.2 2 0 1 1 3.2 1.7Q0 .3 0 1.1M0 3.6v.1';

/** The shapes and colours of the priorities are those of the alarm list. */
const PRIORITY_BADGES = {
  critical: { plate: 'M-4-9H4L9-4V4L4 9H-4L-9 4V-4Z', glyph: EXCLAMATION, color: 'alarm' },
  high: { plate: 'M0-10 10 0 0 10-10 0Z', glyph: EXCLAMATION, color: 'alarm' },
  medium: { plate: 'M0-9 10 8.5H-10Z', glyph: 'M0-2V1.8M0 5.2v.1', color: 'warning' },
  low: { plate: 'M-8-8H8V8H-8Z', glyph: EXCLAMATION, color: 'warning' },
} as const;

/** Auto is the normal mode, so its badge is hollow and grey. All that needs attention is filled. */
function badgeOf(mark: Mark): Badge {
  if (mark.kind === 'interlock')
    return { plate: PADLOCK, glyph: 'M0 2V5', color: 'ink', filled: mark.engaged };
  if (mark.kind === 'alarm') {
    if (!mark.priority) return { plate: BELL, color: 'muted', filled: false };
    const badge = PRIORITY_BADGES[mark.priority];
    const color = mark.state === 'returned' ? 'muted' : badge.color;
    return { ...badge, color, filled: mark.state === 'unacknowledged' };
  }
  switch (mark.mode) {
    case 'auto':
      return {
        plate: circlePath(9),
        glyph: 'M-4 4 0-5 4 4M-2.4 1.6H2.4',
        color: 'muted',
        filled: false,
      };
    case 'hand':
      return { plate: SQUARE, glyph: 'M-3.6-5V5M3.6-5V5M-3.6 0H3.6', color: 'ink', filled: true };
    case 'other':
      return { plate: SQUARE, letters: mark.letters, color: 'ink', filled: true };
    default:
      return { plate: SQUARE, glyph: 'M-4 0H1', color: 'muted', filled: false };
  }
}

/** Paints the marks for the mode, the interlock and the worst alarm of a kind that `withMarks` has made. */
export function paintMarks(context: Context, paint: Paint, places: MarkPlaces): void {
  for (const mark of paint.data.marks) {
    const { x, y } = places[mark.kind];
    context.save();
    context.translate(x, y);
    context.scale(places.radius / 10, places.radius / 10);
    paintMark(context, paint, mark);
    context.restore();
  }
}

function paintMark(context: Context, paint: Paint, mark: Mark): void {
  const { color } = paint;
  const badge = badgeOf(mark);
  // A doubtful alarm keeps its colour, because a lost signal does not mean that the process has recovered.
  const isAlarm = mark.kind === 'alarm' && !!mark.priority;
  const token = mark.doubtful && !isAlarm ? 'muted' : badge.color;
  const [stroke, surface] = [color(token), color('surface')];
  if (mark.doubtful) {
    // The badge shrinks, to make room for the question mark.
    context.save();
    context.translate(-1.8, -1.8);
    context.scale(0.86, 0.86);
  }
  paintShape(context, badge.plate, { stroke: surface, width: 4 });
  if (mark.kind === 'interlock') paintShape(context, SHACKLE, { stroke, width: 2.2 });
  paintShape(context, badge.plate, { fill: badge.filled ? stroke : surface, stroke, width: 1.7 });
  const ink = badge.filled ? surface : stroke;
  if (badge.glyph) paintShape(context, badge.glyph, { stroke: ink, width: 2.1, roundEnds: true });
  if (badge.letters) {
    const slot = { left: -8, width: 16, y: 0, size: 15, align: 'middle' } as const;
    paintText(context, paint, badge.letters, slot, { color: 'surface', bold: true });
  }
  if (!mark.doubtful) return;
  context.restore();
  context.translate(5.4, 5.4);
  paintShape(context, circlePath(6.2), { fill: color('quality'), stroke: surface, width: 1 });
  paintShape(context, QUESTION, { stroke: surface, width: 1.5, roundEnds: true });
}
