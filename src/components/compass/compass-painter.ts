import { localize } from '../../i18n/message.js';
import { box, grow, polar } from '../../kit/geometry.js';
import { limitBands } from '../../kit/instrument/condition.js';
import type { Frame, StaticPaint, ValuePaint } from '../../kit/instrument/definition.js';
import {
  paintArc,
  paintScale,
  paintShape,
  paintText,
  paintTurned,
} from '../../kit/instrument/paint.js';
import type { Settings } from '../../kit/instrument/settings.js';
import { fontFor, fullLine } from '../../kit/instrument/text-layout.js';
import { scaleTicks } from '../../nodes/ticks.js';

interface Props {
  readonly variant: 'pointer' | 'card';
}
type CompassLayout = ReturnType<typeof layOutCompass>;

/** The outer edge of the setpoint mark, as a multiple of the ring's radius. */
const OUTER_RADIUS = 1.24;

/** The angle at which the scale begins. With a range such as -180 to 180, values keep their sign. */
export const firstAngle = ({ min }: Settings): number =>
  Number.isFinite(min) ? Math.min(0, min) : 0;

export function layOutCompass(frame: Frame<Props>) {
  const { width, height, zoom } = frame;
  const font = fontFor(frame, Math.min(width, height) / 200, 8);
  const top = frame.hasLabel ? 1.35 * font : 0.2 * font;
  const bottom = height - 1.35 * font;
  const radius = Math.max(1e-3, Math.min(width, bottom - top) / 2 / OUTER_RADIUS);
  const [x, y] = [width / 2, (top + bottom) / 2];
  const isLarge = radius * zoom >= 40;
  const valueWidth = (isLarge ? 1.1 : 1.45) * radius;
  const size = (isLarge ? 0.42 : 0.6) * radius;
  const steps = isLarge ? { step: 30, minor: 3 } : { step: 90, minor: 1 };
  return {
    x,
    y,
    radius,
    isLarge,
    ticks: scaleTicks({ min: 0, max: 360, radius: 0.92 * radius, ...steps }, frame.lang),
    text: {
      label: fullLine(frame, y - OUTER_RADIUS * radius - 0.65 * font, font),
      value: { left: x - valueWidth / 2, width: valueWidth, y, size, align: 'middle' },
      status: fullLine(frame, y + OUTER_RADIUS * radius + 0.65 * font, font),
    },
    bounds: grow(box(x, y, x, y), OUTER_RADIUS * radius),
    travel: 2 * Math.PI * radius,
  } as const;
}

export function paintRing(
  context: CanvasRenderingContext2D,
  paint: StaticPaint<Props, CompassLayout>,
): void {
  const { x, y, radius } = paint.layout;
  const { quality } = paint.condition;
  const dash = Math.max(0.037 * radius, 1.5 / paint.zoom);
  const dashes = quality !== 'good' && quality !== 'no-data' ? [dash, dash] : undefined;
  context.translate(x, y);
  paintArc(context, radius, 0, 360, { stroke: paint.color('track'), width: 0.12 * radius, dashes });
  if (paint.props.variant === 'pointer') paintCard(context, paint);
}

export function paintDirection(
  context: CanvasRenderingContext2D,
  paint: ValuePaint<Props, CompassLayout>,
): void {
  const { fraction, layout, props, condition, zoom, color } = paint;
  if (fraction === null) return;
  const { x, y, radius } = layout;
  const turnsCard = props.variant === 'card';
  context.translate(x, y);
  if (turnsCard) paintTurned(context, -360 * fraction, () => paintCard(context, paint));
  const arrow = [0, -1.1, 0.13, -0.81, 0, -0.87, -0.13, -0.81, 0, -1.1].map(
    (length) => length * radius,
  );
  paintTurned(context, turnsCard ? 0 : 360 * fraction, () =>
    paintShape(context, arrow, {
      fill: color(condition.quality === 'good' ? 'value' : 'surface'),
      stroke: color('value'),
      width: Math.max(0.03 * radius, 1 / zoom),
    }),
  );
}

/** The ticks, the four letters, the limits and the setpoint, with north at the top. */
function paintCard(
  context: CanvasRenderingContext2D,
  paint: StaticPaint<Props, CompassLayout>,
): void {
  const { layout, settings, condition, zoom, lang, color } = paint;
  const { radius, isLarge, ticks } = layout;
  const turnsCard = paint.props.variant === 'card';
  const strokeWidth = Math.max(0.016 * radius, 1 / zoom);
  paintScale(context, paint, ticks, { tickLength: 0.08 * radius, strokeWidth, fontSize: 0 });

  const smallLetters = turnsCard ? ['N'] : [];
  const letters = isLarge ? ['N', 'E', 'S', 'W'] : smallLetters;
  const size = (isLarge ? 0.2 : 0.36) * radius;
  for (const [i, letter] of letters.entries()) {
    const { x, y } = polar((isLarge ? 0.7 : 0.62) * radius, turnsCard ? 0 : 90 * i);
    const slot = {
      left: x - 0.17 * radius,
      width: 0.34 * radius,
      y,
      size,
      align: 'middle',
    } as const;
    paintTurned(context, turnsCard ? 90 * i : 0, () =>
      paintText(context, paint, localize(letter, lang), slot, {
        bold: true,
        color: i ? 'muted' : 'ink',
      }),
    );
  }

  const start = firstAngle(settings);
  for (const band of limitBands({ ...settings, min: start, max: start + 360 }, condition)) {
    const style = {
      stroke: color(band.color),
      width: (band.level === 'alarm' ? 0.056 : 0.03) * radius,
    };
    paintArc(context, 1.12 * radius, start + 360 * band.from, start + 360 * band.to, style);
  }
  if (settings.setpoint === undefined) return;
  const mark = [0, -1.11, 0.065, -1.23, -0.065, -1.23].map((length) => length * radius);
  paintTurned(context, settings.setpoint, () => paintShape(context, mark, { fill: color('ink') }));
}
