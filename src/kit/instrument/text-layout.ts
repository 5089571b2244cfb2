import { type Box, box } from '../../nodes/box.js';
import type { Extent, Frame } from './definition.js';
import { withUnit } from './settings.js';

/** The space for one line of text. */
export interface Slot {
  readonly left: number;
  readonly width: number;
  /** The vertical position of the line's middle. */
  readonly y: number;
  /** The font size. Text that is too wide shrinks. */
  readonly size: number;
  readonly align: 'start' | 'middle' | 'end';
  /** The middles of the two lines on which a text goes that is too wide for one. */
  readonly twoLines?: readonly [number, number];
  /** With `twoLines`: always writes a label such as `FIC-101` as its letters above its number. */
  readonly splitsCode?: boolean;
}

/** The positions of an instrument's texts. A text with no slot is not drawn. The status must have a slot. */
export interface TextLayout {
  readonly label?: Slot | undefined;
  readonly value?: Slot | undefined;
  readonly status: Slot;
  /** The slots that apply instead while there is a status to show. */
  readonly abnormal?: Partial<Record<'label' | 'value' | 'status', Slot>> | undefined;
  /** True if a painter writes the unit. The kit then writes only the number. */
  readonly withoutUnit?: boolean;
}

/** A way to share a box between text and a drawing. */
export interface Arrangement {
  readonly text: TextLayout;
  /** The space that remains for the drawing. */
  readonly room: Box;
  /** The font size of labels. */
  readonly font: number;
}

/** Estimates a text's width in ems, for any usual font. */
export const widthOf = (text: string): number =>
  0.64 * text.length - 0.3 * (text.match(/[ .,/il°]/g)?.length ?? 0);

/**
 * The font size of labels: 12 px at `scale` 1, and at least 9 CSS pixels, but at most the height
 * divided by `rows`.
 */
export function fontFor({ zoom, height }: Extent, scale: number, rows = 7): number {
  return Math.min(Math.max(12 * scale, 9 / zoom), height / rows);
}

/** A slot from one side of the box to the other. */
export const fullLine = (
  { width }: Extent,
  y: number,
  size: number,
  align: Slot['align'] = 'middle',
): Slot => ({ left: 0.02 * width, width: 0.96 * width, y, size, align });

const OPPOSITE = { start: 'end', middle: 'middle', end: 'start' } as const;

/** The same slots, mirrored if the page reads from right to left. */
export function inReadingDirection({ width, rtl }: Frame, text: TextLayout): TextLayout {
  if (!rtl) return text;
  const mirror = <Slots extends object>(slots: Slots): Slots => {
    const all = { ...slots } as Record<string, Slot | undefined>;
    for (const name of ['label', 'value', 'status']) {
      const slot = all[name];
      if (slot)
        all[name] = { ...slot, left: width - slot.left - slot.width, align: OPPOSITE[slot.align] };
    }
    return all as Slots;
  };
  return { ...mirror(text), abnormal: text.abnormal && mirror(text.abnormal) };
}

/** Puts the label on top, and the number and the status at the bottom. */
export function stacked(frame: Frame, font: number, valueSize: number): Arrangement {
  const { width, height, hasLabel } = frame;
  const bottom = height - 1.3 * font - 1.2 * valueSize;
  const text = {
    label: fullLine(frame, 0.7 * font, font),
    value: fullLine(frame, bottom + 0.62 * valueSize, valueSize),
    status: fullLine(frame, height - 0.7 * font, font),
  };
  return { text, room: box(0, hasLabel ? 1.4 * font : 0.2 * font, width, bottom), font };
}

/**
 * Arranges text for a horizontal drawing: beside, above or around the drawing, depending on the shape
 * of the box.
 */
export function aroundStrip(frame: Frame): Arrangement {
  const { width, height, zoom } = frame;
  if (width >= (height * zoom < 60 ? 4 : 12) * height)
    return textBeside(frame, fontFor(frame, height / 40, 2.5));
  if (width >= 1.8 * height)
    return textAbove(frame, fontFor(frame, Math.min(height / 84, width / 220), 5));
  const font = fontFor(frame, Math.min(height / 140, width / 110));
  return stacked(frame, font, Math.min(1.9 * font, 0.22 * height));
}

/** Puts the label and the number at the ends, in columns that line up from one row to the next. */
function textBeside(frame: Frame, font: number): Arrangement {
  const { width, height, rtl } = frame;
  const labelWidth = Math.min(0.28 * width, 12 * font);
  const valueWidth = Math.min(0.27 * width, 8.5 * font);
  const column = { left: 0.1 * font, width: labelWidth, size: font, align: 'start' } as const;
  const text = inReadingDirection(frame, {
    label: { ...column, y: height / 2 },
    status: { ...column, y: height / 2 + 0.6 * font },
    value: {
      left: width - valueWidth,
      width: valueWidth,
      y: height / 2,
      size: 1.5 * font,
      align: 'end',
    },
    abnormal: { label: { ...column, y: height / 2 - 0.62 * font } },
  });
  const labelEnd = labelWidth + 0.1 * font;
  const [left, right] = rtl ? [valueWidth, labelEnd] : [labelEnd, valueWidth];
  return { text, room: box(left, 0, width - right, height), font };
}

/** Puts the label and the status on one side and the number on the other, in a band along the top. */
function textAbove(frame: Frame, font: number): Arrangement {
  const { width, height, rangeText, settings } = frame;
  const longest = Math.max(0, ...rangeText.map((end) => widthOf(withUnit(end, settings.unit))));
  const margin = 0.35 * font;
  const split = 1 - Math.min(0.6, Math.max(0.44, (1.3 * font * longest) / width));
  const column = {
    left: margin,
    width: (split - 0.02) * width - margin,
    size: font,
    align: 'start',
  } as const;
  const text = inReadingDirection(frame, {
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
  });
  return { text, room: box(0, 2.7 * font, width, height), font };
}
