import { DASHES } from '../../core/drive.js';
import { SceneNode } from '../../core/node.js';
import type { Binding } from '../../elements/markup/binding.js';
import { type Box, box } from '../../nodes/box.js';
import { Caption } from '../../nodes/caption.js';
import { Text } from '../../nodes/text.js';
import { token } from '../../nodes/tokens.js';
import '../../render/canvas/painters/caption.js';
import '../../render/canvas/painters/text.js';
import type { Condition } from './condition.js';
import { assign, captionFor, colorFor, type Frame, set } from './face.js';
import type { Instrument } from './instrument.js';
import { Step } from './step.js';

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

const SHARES = { start: 0, middle: 0.5, end: 1 };
const MIRRORED = { start: 'end', middle: 'middle', end: 'start' } as const;

/** In ems, for any usual font. Text that turns out wider shrinks. */
export const widthOf = (text: string): number =>
  0.64 * text.length - 0.3 * (text.match(/[ .,/il°]/g)?.length ?? 0);

/** The size of labels: 12 px on an instrument of its usual size, and never too small to read. */
export function fontFor({ zoom, height }: Frame, scale: number, rows = 7): number {
  return Math.min(Math.max(12 * scale, 9 / zoom), height / rows);
}

/** The label, the number with its unit, and the state in words, as every face has them. */
export class Lettering {
  readonly #label = new Text({
    dominantBaseline: 'central',
    fill: token('muted'),
    fontWeight: '600',
  });
  readonly #number = new Text({ fontWeight: '600' });
  readonly #unit = new Text({ fill: token('muted') });
  readonly #status = new Caption({ fontWeight: '600' });
  #frame: Frame | undefined;
  #slots!: Slots;
  #value: Slot | undefined;
  #textWidth = widthOf(DASHES);

  constructor(readonly instrument: Instrument) {
    instrument.body.append(
      new SceneNode().append(this.#label, this.#unit),
      this.#number,
      this.#status,
    );
    const measure = new Step(({ value }) => {
      const before = this.#textWidth;
      this.#textWidth = widthOf(`${value ?? DASHES}`);
      if (this.#textWidth !== before) this.#placeValue();
    });
    instrument.text.append(measure.append(set(this.#number, 'text')));
  }

  /** In ems, for the ends of the range with their unit. */
  get #longest(): number {
    const { min, max } = this.instrument.settings;
    return Math.max(
      0,
      ...[min, max].filter(Number.isFinite).map((end) => widthOf(this.instrument.withUnit(end))),
    );
  }

  get rtl(): boolean {
    const host: Partial<Binding> | undefined = this.instrument.surroundings;
    return !!host?.element?.matches(':dir(rtl)');
  }

  place(frame: Frame, slots: Slots): void {
    [this.#frame, this.#slots] = [frame, slots];
  }

  /** Puts the label on top, and the value and the state at the bottom. Gives the room in between. */
  stack(frame: Frame, font: number, valueSize: number): Box {
    const { width, height } = frame;
    const row = (y: number, size: number): Slot => ({
      left: 0.02 * width,
      width: 0.96 * width,
      y,
      size,
      align: 'middle',
    });
    const bottom = height - 1.3 * font - 1.2 * valueSize;
    this.place(frame, {
      label: row(0.7 * font, font),
      value: row(bottom + 0.62 * valueSize, valueSize),
      status: row(height - 0.7 * font, font),
    });
    return box(0, this.instrument.props.label ? 1.4 * font : 0.2 * font, width, bottom);
  }

  /** For a drawing that runs across: the text goes beside it, above it or around it, as the box allows. */
  aroundStrip(frame: Frame): { room: Box; font: number } {
    const { width, height, zoom } = frame;
    if (width >= (height * zoom < 60 ? 4 : 12) * height) {
      const font = fontFor(frame, height / 40, 2.5);
      return { room: this.#row(frame, font), font };
    }
    if (width >= 1.8 * height) {
      const font = fontFor(frame, Math.min(height / 84, width / 220), 5);
      return { room: this.#head(frame, font), font };
    }
    const font = fontFor(frame, Math.min(height / 140, width / 110));
    return { room: this.stack(frame, font, Math.min(1.9 * font, 0.22 * height)), font };
  }

  show(condition: Condition): void {
    if (!this.#frame) return;
    const slots = { ...this.#slots, ...(condition.statuses.length > 0 && this.#slots.abnormal) };
    const { label, value, status } = slots;
    const text = label && this.instrument.props.label;
    assign(this.#label, {
      text,
      ...(label && {
        ...this.#fit(label),
        minFontSize: Math.min(0.85 * label.size, 14 / this.#frame.zoom),
      }),
    });
    assign(this.#status, {
      ...this.#fit(status),
      ...captionFor(condition, status.width >= 12 * status.size),
    });
    assign(this.#number, { hidden: !value, fill: colorFor(condition, 'ink', 'muted') });
    this.#value = value;
    this.#placeValue();
  }

  /** Puts the label and the value at the ends, in columns that line up from one row to the next. */
  #row(frame: Frame, font: number): Box {
    const { width, height } = frame;
    const [side, end] = [Math.min(0.28 * width, 12 * font), Math.min(0.27 * width, 8.5 * font)];
    const line = (y: number): Slot => ({
      left: 0.1 * font,
      width: side,
      y,
      size: font,
      align: 'start',
    });
    this.place(frame, {
      label: line(height / 2),
      status: line(height / 2 + 0.6 * font),
      value: { left: width - end, width: end, y: height / 2, size: 1.5 * font, align: 'end' },
      abnormal: { label: line(height / 2 - 0.62 * font) },
    });
    return { left: side + 0.1 * font, top: 0, right: width - end, bottom: height };
  }

  /** Puts the label and the state on one side and the value on the other, in a band along the top. */
  #head(frame: Frame, font: number): Box {
    const { width, height } = frame;
    const margin = 0.35 * font;
    const split = 1 - Math.min(0.6, Math.max(0.44, (1.3 * font * this.#longest) / width));
    const line = (y: number): Slot => ({
      left: margin,
      width: (split - 0.02) * width - margin,
      y,
      size: font,
      align: 'start',
    });
    this.place(frame, {
      label: line(1.6 * font),
      status: line(1.95 * font),
      value: {
        left: split * width,
        width: (1 - split) * width - margin,
        y: 1.4 * font,
        size: 1.7 * font,
        align: 'end',
      },
      abnormal: { label: line(0.75 * font) },
    });
    return box(0, 2.7 * font, width, height);
  }

  #mirror(slot: Slot): Slot {
    const left = this.#frame!.width - slot.left - slot.width;
    return this.rtl ? { ...slot, left, align: MIRRORED[slot.align] } : slot;
  }

  #fit(slot: Slot) {
    const { left, width, y, size, align } = this.#mirror(slot);
    return {
      x: left + SHARES[align] * width,
      y,
      fontSize: size,
      maxWidth: width,
      textAnchor: align,
    };
  }

  /** The number ends where the unit begins, so neither can reach into the other. */
  #placeValue(): void {
    const { reading, settings } = this.instrument;
    const wordy = reading.value !== null && typeof reading.value !== 'number';
    const bare = wordy || (reading.value === null && settings.unit === '°');
    const unit = (this.#value && !bare && settings.unit) || '';
    this.#unit.set('text', unit);
    if (!this.#value) return;
    const { left, width, y, size, align } = this.#mirror(this.#value);
    const baseline = y + 0.36 * size;
    // A word may be cut short. A number never is.
    const number = { y: baseline, minFontSize: wordy ? Math.min(size, 9 / this.#frame!.zoom) : 0 };
    if (!unit) return assign(this.#number, { ...this.#fit(this.#value), ...number });

    const usual =
      unit === '°' ? size : Math.max(0.42 * size, Math.min(0.8 * size, 11 / this.#frame!.zoom));
    const gap = unit === '°' ? 0 : 0.3 * usual;
    // At the end of a row, units of usual lengths get equal room, so that numbers line up.
    const ems = Math.max(widthOf(unit) + 0.15, align === 'end' ? 2.7 : 0);
    const spare = width - this.#textWidth * size - gap;
    const unitWidth = Math.min(ems * usual, Math.max(spare, 0.28 * width));
    const numberWidth = Math.min(this.#textWidth * size, width - unitWidth - gap);
    const end = left + SHARES[align] * (width - numberWidth - gap - unitWidth) + numberWidth;
    assign(this.#number, {
      ...number,
      x: end,
      fontSize: size,
      maxWidth: end - left,
      textAnchor: 'end',
    });
    assign(this.#unit, {
      x: end + gap,
      y: baseline,
      fontSize: Math.min(usual, numberWidth / this.#textWidth),
      maxWidth: left + width - end - gap,
    });
  }
}
