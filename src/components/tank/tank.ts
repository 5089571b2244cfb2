import type { Frame } from '../../kit/instrument/definition.js';
import { Instrument } from '../../kit/instrument/instrument.js';
import { LinearTrack } from '../../kit/instrument/linear-track.js';
import { frameOf } from '../../kit/instrument/shared-layout.js';
import { fontFor, stacked } from '../../kit/instrument/text-layout.js';
import { paintMarks } from '../../kit/state/mark-painter.js';
import { type EquipmentData, markProperties, withMarks } from '../../kit/state/marks.js';
import { type Port, slotBetweenLeads, withLineWidths } from '../../kit/state/ports.js';

/** Each vessel's outline for a height and a width. In these paths, x points up from the bottom, and y points sideways. */
const OUTLINES = {
  flat: (h, w) => `M0 0H${h}V${w}H0Z`,
  open: (h, w) => `M${h} 0H0V${w}H${h}`,
  dished(h, w) {
    const dish = Math.min(0.2 * w, 0.2 * h);
    const head = `A${dish} ${w / 2} 0 0 1`;
    return `M${dish} 0H${h - dish}${head} ${h - dish} ${w}H${dish}${head} ${dish} 0Z`;
  },
  cone: (h, w) => `M0 ${0.42 * w}L${0.3 * h} 0H${h}V${w}H${0.3 * h}L0 ${0.58 * w}Z`,
  horizontal(h, w) {
    const dish = Math.min(0.3 * h, 0.25 * w);
    const head = `A${h / 2} ${dish} 0 0 1`;
    return `M0 ${dish}${head} ${h} ${dish}V${w - dish}${head} 0 ${w - dish}Z`;
  },
  sphere: (h, w) =>
    `M0 ${w / 2}A${h / 2} ${w / 2} 0 0 1 ${h} ${w / 2}A${h / 2} ${w / 2} 0 0 1 0 ${w / 2}Z`,
} satisfies Record<string, (height: number, width: number) => string>;

/** The largest ratio of a vessel's height to its width. */
const MAX_HEIGHT_RATIO: Partial<Record<string, number>> = { sphere: 1, horizontal: 0.62 };

type TankFrame = Frame<{ variant: keyof typeof OUTLINES }, EquipmentData>;

const { LANES } = LinearTrack;

/** A vessel that is filled to its value. */
export class Tank extends withMarks(
  Instrument.define('tank', {
    properties: {
      /** The shape of the vessel. */
      variant: {
        type: 'enum',
        values: ['dished', 'flat', 'open', 'cone', 'horizontal', 'sphere'],
        default: 'dished',
        cosmetic: true,
        alias: 'shape',
      },
      ...markProperties,
    },
    size: [160, 220],
    layout: layOutTank,
    paintStatic: (context, paint) => paint.layout.track.paintStatic(context, paint),
    paintValue(context, paint) {
      context.save();
      paint.layout.track.paintValue(context, paint);
      context.restore();
      paintMarks(context, paint, paint.layout.markPlaces);
    },
  }),
) {
  /** Where each port lies in the tank's own box, at its present size. */
  get ports(): Record<string, Port> {
    return layOutTank(frameOf(this) as TankFrame).ports;
  }
}

function layOutTank(frame: TankFrame) {
  const { width, height } = frame;
  const { variant } = frame.props;
  const font = fontFor(frame, Math.min(width / 160, height / 220, 1 + (height - 220) / 400));
  const { text, room } = stacked(frame, font, Math.min(2 * font, 0.18 * height));
  const maxHeight = Math.max(1e-3, room.bottom - room.top - 2 * LANES.rangeMark * font);
  const labelsWidth = (0.75 + 0.9 * LinearTrack.labelWidth(frame)) * font;
  const hasScale = labelsWidth < 0.3 * width && maxHeight > 4 * font;
  const leftMargin = LANES.setpoint * font;
  const rightMargin = hasScale ? LANES.limits * font + labelsWidth : font;
  const maxWidth = Math.max(1e-3, width - leftMargin - rightMargin - 0.4 * font);
  const length = Math.min(maxHeight, maxWidth * (MAX_HEIGHT_RATIO[variant] ?? Infinity));
  const thickness = variant === 'sphere' ? length : maxWidth;
  const x = Math.min((width - thickness) / 2, width - thickness - rightMargin);
  const track = new LinearTrack({
    length,
    thickness,
    font,
    hasScale,
    start: { x, y: (room.top + room.bottom + length) / 2 },
    direction: 'up',
    origin: 0,
    hasPorts: frame.data.inScene,
    outline: OUTLINES[variant](length, thickness),
  });
  const { y: bottom } = track.shape.start;
  const ports: Record<string, Port> = {
    top: { x: x + thickness / 2, y: bottom - length, side: 'top' },
    bottom: { x: x + thickness / 2, y: bottom, side: 'bottom' },
    left: { x, y: bottom - length / 2, side: 'left' },
    right: { x: x + thickness, y: bottom - length / 2, side: 'right' },
  };
  const leads = frame.data.inScene ? withLineWidths(ports, frame.data.lineWidths) : [];
  const clearText = {
    label: slotBetweenLeads(text.label!, leads, 'top', font),
    value: slotBetweenLeads(text.value!, leads, 'bottom', font),
    status: slotBetweenLeads(text.status, leads, 'bottom', font),
  };
  // The marks are in the vessel, where no pipe and no scale can be.
  const radius = Math.min(0.68 * font, thickness / 8);
  const markAt = (column: number) => ({
    x: x + thickness / 2 + 2.5 * radius * column,
    y: bottom - 0.7 * length,
  });
  const markPlaces = { radius, mode: markAt(-1), interlock: markAt(0), alarm: markAt(1) };
  return { text: clearText, track, ports, markPlaces, ...track.motion };
}
