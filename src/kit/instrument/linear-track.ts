import { type Box, box, type Point } from '../../nodes/box.js';
import { type Matrix, transformBox } from '../../nodes/matrix.js';
import { scaleTicks, type Tick } from '../../nodes/ticks.js';
import type { Context } from '../../render/canvas/drawing.js';
import { conditionColor, limitBands } from './condition.js';
import type { Frame, Layout, StaticPaint, ValuePaint } from './definition.js';
import { paintScale, paintShape } from './paint.js';
import { setpointFraction } from './settings.js';
import { widthOf } from './text-layout.js';
import type { Band } from './zone.js';

interface TrackShape {
  /** Where the track starts, on the side of the setpoint. */
  readonly start: Point;
  readonly direction: 'right' | 'left' | 'up';
  readonly length: number;
  readonly thickness: number;
  readonly font: number;
  readonly hasScale: boolean;
  /** Where the fill starts, from 0 to 1. If undefined, the track has a pointer and no fill. */
  readonly origin: number | undefined;
  readonly segments?: number | undefined;
  /** The section of the track that is tinted as the normal range. */
  readonly normal?: Omit<Band, 'color'> | undefined;
  /** SVG path data that clips the track. x runs along the track, and y across the track. */
  readonly outline?: string;
  /** True if pipes may meet the middle of each side. No label and no chevron is then drawn there. */
  readonly hasPorts?: boolean;
}

/** A straight track with its fill, pointer, limits, setpoint and scale, as on a bar or a tank. */
export class LinearTrack {
  /** The space that the parts beside a track need, in ems. */
  static readonly LANES = { setpoint: 0.8, limits: 0.6, scale: 1.7, rangeMark: 0.75 } as const;

  /** The width in ems of the longest label on an instrument's scale. */
  static labelWidth({ settings, lang }: Frame): number {
    const ticks = scaleTicks({ ...settings, decimals: undefined, length: 1 }, lang);
    return Math.max(1, ...ticks.map(({ label = '' }) => widthOf(label) + 0.1));
  }

  /** Transforms track coordinates (x along the track, y across) to the instrument's box. */
  readonly #matrix: Matrix;

  constructor(readonly shape: TrackShape) {
    const axes = {
      right: { a: 1, b: 0, c: 0, d: 1 },
      left: { a: -1, b: 0, c: 0, d: 1 },
      up: { a: 0, b: -1, c: 1, d: 0 },
    };
    this.#matrix = { ...axes[shape.direction], e: shape.start.x, f: shape.start.y };
  }

  /** The entries of a layout that describe the part that moves. */
  get motion(): Pick<Layout, 'valueBounds' | 'travel' | 'sweptBounds'> {
    const { length, thickness, font, outline, segments } = this.shape;
    const margin = 0.4 * font;
    const bottom = thickness + (outline ? font : margin);
    const between = (from: number, to: number): Box =>
      transformBox(
        this.#matrix,
        box(from * length - margin, -margin, to * length + margin, bottom),
      );
    // A segment lights up as a whole, so the change may reach beyond the pointer's path.
    return {
      valueBounds: between(0, 1),
      travel: length,
      sweptBounds: segments ? undefined : between,
    };
  }

  paintStatic(context: Context, paint: StaticPaint<object, unknown>): void {
    const { length, thickness, font, origin, normal } = this.shape;
    const { settings, condition, zones, zoom, color } = paint;
    const { quality, range } = condition;
    const lineWidth = (ems: number, pixels: number) => Math.max(ems * font, pixels / zoom);
    const lineAlong = (from: number, to: number, y: number) => [from * length, y, to * length, y];
    if (this.shape.hasScale) this.#paintScale(context, paint);
    this.#applyTransform(context);

    const isDoubtful = quality !== 'good' && quality !== 'no-data';
    const hatched = quality === 'bad' || (origin === undefined && isDoubtful);
    this.#paintBar(context, 0, 1, color('track'), this.#dashes(hatched, zoom));
    // Without a pointer, the normal range would look like a fill.
    if (origin !== undefined || (quality !== 'bad' && quality !== 'no-data')) {
      context.globalAlpha = 0.36;
      if (normal) this.#paintBar(context, normal.from, normal.to, color('var(--cgi-value)'));
      context.globalAlpha = 1;
      for (const { from, to, color: css } of zones)
        paintShape(context, lineAlong(from, to, -0.14 * font), {
          stroke: color(css),
          width: 0.28 * font,
        });
    }
    for (const band of limitBands(settings, condition)) {
      const width = band.level === 'alarm' ? lineWidth(0.32, 2) : lineWidth(0.15, 1);
      const line = lineAlong(band.from, band.to, thickness + 0.36 * font);
      paintShape(context, line, { stroke: color(band.color), width });
    }
    const setpoint = setpointFraction(settings);
    if (setpoint !== undefined) {
      const [x, half, back] = [setpoint * length, 0.33 * font, -0.78 * font];
      paintShape(context, [x, -0.25 * font, x + half, back, x - half, back], {
        fill: color('ink'),
      });
    }
    if (!range) return;
    // A chevron just past the end of the track points towards the out-of-range value.
    const atEnd = (range === 'over') !== settings.min > settings.max;
    context.translate(atEnd ? length : 0, thickness / 2 - (this.shape.hasPorts ? 1.1 * font : 0));
    context.scale(atEnd ? 1 : -1, 1);
    const chevron = [0.32, -0.3, 0.62, 0, 0.32, 0.3].map((ems) => ems * font);
    paintShape(context, chevron, {
      stroke: color('alarm'),
      width: lineWidth(0.16, 1.5),
      roundEnds: true,
    });
  }

  paintValue(context: Context, paint: ValuePaint<object, unknown>): void {
    const { length, thickness, font, origin, segments, outline } = this.shape;
    const { fraction, condition, zoom, color } = paint;
    const isDoubtful = condition.quality !== 'good';
    this.#applyTransform(context);
    if (origin !== undefined && fraction !== null) {
      // A segment lights up as a whole.
      const end = segments ? Math.round(fraction * segments) / segments : fraction;
      this.#paintBar(context, origin, end, color('value'), this.#dashes(isDoubtful, zoom));
    }
    const lineAcross = (x: number) => [x, -0.2 * font, x, thickness + 0.2 * font];
    if (origin) paintShape(context, lineAcross(origin * length), { stroke: color('line') });
    if (outline) {
      const width = Math.max(0.13 * font, 1 / zoom);
      paintShape(context, outline, { stroke: color('line'), width });
    }
    if (fraction === null || (segments && !outline)) return;
    const x = fraction * length;
    // On a vessel, the pointer is a short mark at the wall, because a full line would not fit a curved
    // wall.
    const pointer = outline
      ? [x, thickness - 0.3 * font, x, thickness + 0.8 * font]
      : lineAcross(x);
    const overFill = isDoubtful ? 'line' : 'ink';
    const stroke = color(
      origin === undefined ? conditionColor(condition, 'ink', 'line') : overFill,
    );
    paintShape(context, pointer, {
      stroke,
      width: Math.max(0.25 * font, 2 / zoom),
      roundEnds: true,
    });
  }

  #applyTransform(context: Context): void {
    const { a, b, c, d, e, f } = this.#matrix;
    context.transform(a, b, c, d, e, f);
  }

  #dashes(hatched: boolean, zoom: number): number[] | undefined {
    const { font, length, segments } = this.shape;
    const dash = Math.max(0.22 * font, 1.5 / zoom);
    if (hatched) return [dash, dash];
    return segments ? [(0.78 * length) / segments, (0.22 * length) / segments] : undefined;
  }

  #paintBar(context: Context, from: number, to: number, stroke: string, dashes?: number[]): void {
    const { length, thickness, outline } = this.shape;
    context.save();
    if (outline) context.clip(new Path2D(outline));
    const line = [from * length, thickness / 2, to * length, thickness / 2];
    paintShape(context, line, { stroke, width: thickness, dashes });
    context.restore();
  }

  #paintScale(context: Context, paint: StaticPaint<object, unknown>): void {
    const { start, direction, length, thickness, font } = this.shape;
    const { min, max, log, time } = paint.settings;
    const offset = thickness + LinearTrack.LANES.limits * font;
    context.save();
    if (direction === 'up') context.translate(start.x + offset, start.y);
    else context.translate(start.x, start.y + offset);
    const isOnLead = ({ at }: Tick) =>
      this.shape.hasPorts && Math.abs(Math.hypot(at.x, at.y) - length / 2) < 0.95 * font;
    const ticks = scaleTicks({ min, max, log, time, direction, length }, paint.lang).map((tick) =>
      tick.label && isOnLead(tick) ? { ...tick, label: ' ' } : tick,
    );
    paintScale(context, paint, ticks, {
      tickLength: 0.35 * font,
      fontSize: 0.9 * font,
      strokeWidth: Math.max(0.08 * font, 1 / paint.zoom),
    });
    context.restore();
  }
}
