import { type Box, box } from '../../nodes/box.js';
import type { Frame } from './face.js';
import type { Instrument } from './instrument.js';

/** Room for one line of text. On a right-to-left page it is mirrored. */
export interface Slot {
  readonly left: number;
  readonly width: number;
  /** The height of its middle. */
  readonly y: number;
  readonly size: number;
  readonly align: 'start' | 'middle' | 'end';
}

export interface Slots {
  readonly label?: Slot;
  readonly value?: Slot;
  readonly status: Slot;
  /** What takes their place while the status has something to say. */
  readonly abnormal?: Partial<Slots>;
}

/** A way to share a box between text and a drawing. */
interface Arrangement {
  readonly slots: Slots;
  /** What is left for the drawing. */
  readonly room: Box;
  readonly font: number;
}

/** In ems, for any usual font. Text that turns out wider shrinks. */
export const widthOf = (text: string): number =>
  0.64 * text.length - 0.3 * (text.match(/[ .,/il°]/g)?.length ?? 0);

/** The size of labels: 12 px on an instrument of its usual size, and never too small to read. */
export function fontFor({ zoom, height }: Frame, scale: number, rows = 7): number {
  return Math.min(Math.max(12 * scale, 9 / zoom), height / rows);
}

/** A line from one side of the box to the other. */
export const fullLine = (
  { width }: Frame,
  y: number,
  size: number,
  align: Slot['align'] = 'middle',
): Slot => ({ left: 0.02 * width, width: 0.96 * width, y, size, align });

/** Puts the label on top, and the value and the state at the bottom. */
export function stacked(
  { props }: Instrument,
  frame: Frame,
  font: number,
  valueSize: number,
): Arrangement {
  const { width, height } = frame;
  const bottom = height - 1.3 * font - 1.2 * valueSize;
  const slots = {
    label: fullLine(frame, 0.7 * font, font),
    value: fullLine(frame, bottom + 0.62 * valueSize, valueSize),
    status: fullLine(frame, height - 0.7 * font, font),
  };
  return { slots, room: box(0, props.label ? 1.4 * font : 0.2 * font, width, bottom), font };
}

/** For a drawing that runs across: the text goes beside it, above it or around it, as the box allows. */
export function aroundStrip(instrument: Instrument, frame: Frame): Arrangement {
  const { width, height, zoom } = frame;
  if (width >= (height * zoom < 60 ? 4 : 12) * height)
    return beside(frame, fontFor(frame, height / 40, 2.5));
  if (width >= 1.8 * height)
    return above(instrument, frame, fontFor(frame, Math.min(height / 84, width / 220), 5));
  const font = fontFor(frame, Math.min(height / 140, width / 110));
  return stacked(instrument, frame, font, Math.min(1.9 * font, 0.22 * height));
}

/** Puts the label and the value at the ends, in columns that line up from one row to the next. */
function beside({ width, height }: Frame, font: number): Arrangement {
  const [side, end] = [Math.min(0.28 * width, 12 * font), Math.min(0.27 * width, 8.5 * font)];
  const column = { left: 0.1 * font, width: side, size: font, align: 'start' } as const;
  const slots: Slots = {
    label: { ...column, y: height / 2 },
    status: { ...column, y: height / 2 + 0.6 * font },
    value: { left: width - end, width: end, y: height / 2, size: 1.5 * font, align: 'end' },
    abnormal: { label: { ...column, y: height / 2 - 0.62 * font } },
  };
  return {
    slots,
    room: { left: side + 0.1 * font, top: 0, right: width - end, bottom: height },
    font,
  };
}

/** Puts the label and the state on one side and the value on the other, in a band along the top. */
function above(instrument: Instrument, { width, height }: Frame, font: number): Arrangement {
  const { min, max } = instrument.settings;
  const ends = [min, max].filter(Number.isFinite);
  const longest = Math.max(0, ...ends.map((end) => widthOf(instrument.withUnit(end))));
  const margin = 0.35 * font;
  const split = 1 - Math.min(0.6, Math.max(0.44, (1.3 * font * longest) / width));
  const column = {
    left: margin,
    width: (split - 0.02) * width - margin,
    size: font,
    align: 'start',
  } as const;
  const slots: Slots = {
    label: { ...column, y: 1.6 * font },
    status: { ...column, y: 1.95 * font },
    value: {
      left: split * width,
      width: (1 - split) * width - margin,
      y: 1.4 * font,
      size: 1.7 * font,
      align: 'end',
    },
    abnormal: { label: { ...column, y: 0.75 * font } },
  };
  return { slots, room: box(0, 2.7 * font, width, height), font };
}
