import { FONT, type Token, token } from '../../nodes/tokens.js';
import type { Tick } from '../../nodes/ticks.js';
import type { Context } from '../../render/canvas/drawing.js';
import { scaleDrawing } from '../../render/canvas/painters/scale.js';
import type { StaticPaint } from './definition.js';
import { textInSlot } from './instrument-text.js';
import type { Slot } from './text-layout.js';

/** How `paintShape` fills and strokes. Get the colours from the painter's `color` function. */
export interface ShapeStyle {
  readonly fill?: string | undefined;
  readonly fillOpacity?: number;
  readonly stroke?: string | undefined;
  readonly width?: number;
  readonly dashes?: number[] | undefined;
  /** Rounds the ends of lines. Corners are always round. */
  readonly roundEnds?: boolean;
}

/** SVG path data, corners as pairs of x and y, or a path. */
export type Shape = string | readonly number[] | Path2D;

/** Fills and strokes a shape. If `shape` is undefined, the context's current path is used. */
export function paintShape(context: Context, shape: Shape | undefined, style: ShapeStyle): void {
  const { fill, fillOpacity = 1, stroke, width = 1, dashes } = style;
  const path = typeof shape === 'string' ? new Path2D(shape) : shape;
  if (Array.isArray(path)) {
    context.beginPath();
    for (let i = 1; i < path.length; i += 2)
      context.lineTo(path[i - 1] as number, path[i] as number);
  }
  if (fill) {
    const alpha = context.globalAlpha;
    context.fillStyle = fill;
    context.globalAlpha = alpha * fillOpacity;
    if (path instanceof Path2D) context.fill(path);
    else context.fill();
    context.globalAlpha = alpha;
  }
  if (!stroke || !(width > 0)) return;
  context.strokeStyle = stroke;
  context.lineWidth = width;
  context.lineCap = style.roundEnds ? 'round' : 'butt';
  context.lineJoin = 'round';
  if (dashes) context.setLineDash(dashes);
  if (path instanceof Path2D) context.stroke(path);
  else context.stroke();
  if (dashes) context.setLineDash([]);
}

/** Strokes an arc about the origin. Angles are degrees clockwise from twelve o'clock. */
export function paintArc(
  context: Context,
  radius: number,
  from: number,
  to: number,
  style: ShapeStyle,
): void {
  const radians = (degrees: number) => ((degrees - 90) * Math.PI) / 180;
  context.beginPath();
  context.arc(0, 0, radius, radians(from), radians(to), to < from);
  paintShape(context, undefined, style);
}

/** Calls `paint` with the context rotated clockwise about the origin. */
export function paintTurned(context: Context, degrees: number, paint: () => void): void {
  context.save();
  context.rotate((degrees * Math.PI) / 180);
  paint();
  context.restore();
}

/** Writes a line of text in the page's font. The text shrinks to fit its slot, and is truncated at `minSize`. */
export function paintText(
  context: Context,
  { theme, color }: StaticPaint<object, unknown>,
  text: string,
  slot: Slot,
  style: { color?: Token; bold?: boolean; minSize?: number } = {},
): void {
  const typeface = theme.typeface(FONT, style.bold ? '600' : '400');
  textInSlot(typeface, text, color(style.color ?? 'muted'), slot, style.minSize ?? 0).paint(
    context,
  );
}

/** Paints the ticks from `scaleTicks`, with as many labels and minor ticks as there is room for. */
export function paintScale(
  context: Context,
  { theme, settings }: StaticPaint<object, unknown>,
  ticks: readonly Tick[],
  style: {
    tickLength: number;
    strokeWidth: number;
    fontSize: number;
    labels?: 'all' | 'ends' | 'none';
  },
): void {
  const font = { fontFamily: FONT, fontWeight: '400', fill: token('muted') };
  const defaults = { labels: 'all', stroke: token('line'), log: !!settings.log, scale: 1 } as const;
  context.lineCap = 'butt';
  scaleDrawing(ticks, { ...font, ...defaults, ...style }, theme).paint(context);
}
