import type { PropsOf, Schema } from '../../core/property.js';
import { type Frame, logProperty } from '../../kit/instrument/definition.js';
import { Instrument } from '../../kit/instrument/instrument.js';
import { LinearTrack } from '../../kit/instrument/linear-track.js';
import { fractionOn, toDisplayValue } from '../../kit/instrument/settings.js';
import { aroundStrip, fontFor, stacked } from '../../kit/instrument/text-layout.js';

const properties = {
  /** How the bar shows the value. */
  variant: {
    type: 'enum',
    values: ['fill', 'centre-zero', 'segments', 'indicator'],
    default: 'fill',
    cosmetic: true,
  },
  /** Makes the bar vertical, with `min` at the bottom. */
  vertical: { type: 'boolean', cosmetic: true },
  /** The number of segments, for the variant `segments`. */
  segments: { type: 'number', default: 20, min: 2, max: 200, whole: true, cosmetic: true },
  /** The two ends of an indicator's normal range. By default, the range between the limits. */
  normal: { type: 'numbers' },
  ...logProperty,
} as const satisfies Schema;

type BarFrame = Frame<PropsOf<typeof properties>>;

const { LANES } = LinearTrack;

/** A straight instrument. */
export class Bar extends Instrument.define('bar', {
  properties,
  size: ({ vertical }) => (vertical ? [110, 240, 'rigid'] : [280, 84, 'rigid']),
  acceptsZones: true,
  validate: ({ normal }) =>
    normal && normal.length !== 2 ? 'normal takes two numbers, such as "40 60".' : undefined,
  layout(frame) {
    const { variant, vertical, segments } = frame.props;
    const { text, ...trackLayout } = vertical ? layOutVertical(frame) : layOutHorizontal(frame);
    const zero = variant === 'centre-zero' ? fractionOn(frame.settings, 0) : 0;
    const track = new LinearTrack({
      ...trackLayout,
      origin: variant === 'indicator' ? undefined : zero,
      segments: variant === 'segments' ? segments : undefined,
      normal: variant === 'indicator' ? normalRange(frame) : undefined,
    });
    return { text, track, ...track.motion };
  },
  paintStatic: (context, paint) => paint.layout.track.paintStatic(context, paint),
  paintValue: (context, paint) => paint.layout.track.paintValue(context, paint),
}) {}

function normalRange({ props, settings }: BarFrame) {
  const { lowWarning, lowAlarm, highWarning, highAlarm } = settings;
  const limits = [lowWarning ?? lowAlarm ?? -Infinity, highWarning ?? highAlarm ?? Infinity];
  const ends = props.normal?.map((end) => toDisplayValue(settings, end)) ?? limits;
  const [from = 0, to = 0] = ends.map((end) => fractionOn(settings, end));
  return ends.some(Number.isFinite) ? { from, to } : undefined;
}

function layOutVertical(frame: BarFrame) {
  const { width, height } = frame;
  const font = fontFor(frame, Math.min(width / 110, height / 240));
  const { text, room } = stacked(frame, font, Math.min(1.9 * font, 0.2 * height));
  const thickness = Math.min(1.5 * font, 0.25 * width);
  const labelsWidth = (0.75 + 0.9 * LinearTrack.labelWidth(frame)) * font;
  const widthWithoutScale = (LANES.setpoint + LANES.limits) * font + thickness;
  const length = Math.max(1e-3, room.bottom - room.top - 2 * LANES.rangeMark * font);
  const hasScale = widthWithoutScale + labelsWidth <= width && length > 4 * font;
  const x = Math.min(
    (width - thickness) / 2,
    width - widthWithoutScale - (hasScale ? labelsWidth : 0) + LANES.setpoint * font,
  );
  const start = { x, y: room.bottom - LANES.rangeMark * font };
  return { text, start, direction: 'up', length, thickness, font, hasScale } as const;
}

function layOutHorizontal(frame: BarFrame) {
  const { text, room, font } = aroundStrip(frame);
  const marksHeight = (LANES.setpoint + LANES.limits) * font;
  const thickness = Math.max(
    0.3 * font,
    Math.min(0.9 * font, room.bottom - room.top - marksHeight),
  );
  const heightWithScale = marksHeight + thickness + LANES.scale * font;
  const hasScale =
    room.bottom - room.top >= heightWithScale - 0.05 * font && room.right - room.left > 10 * font;
  const overhang = hasScale ? 0.48 * LinearTrack.labelWidth(frame) : 0;
  const inset = Math.max(LANES.rangeMark, overhang) * font;
  const top = (room.top + room.bottom - (hasScale ? heightWithScale : marksHeight + thickness)) / 2;
  const start = {
    x: frame.rtl ? room.right - inset : room.left + inset,
    y: top + LANES.setpoint * font,
  };
  const length = Math.max(1e-3, room.right - room.left - 2 * inset);
  const direction = frame.rtl ? 'left' : 'right';
  return { text, start, direction, length, thickness, font, hasScale } as const;
}
