import { DASHES } from '../../core/drive.js';
import { SceneNode } from '../../core/node.js';
import type { Binding } from '../../markup/binding/binding.js';
import { Caption } from '../../nodes/caption.js';
import { Text } from '../../nodes/text.js';
import { token } from '../../nodes/tokens.js';
import '../../render/canvas/painters/caption.js';
import '../../render/canvas/painters/text.js';
import type { Condition } from './condition.js';
import { assign, captionFor, colorFor, type Frame, set } from './face.js';
import type { Instrument } from './instrument.js';
import { type Slot, type Slots, widthOf } from './slots.js';
import { Step } from './step.js';

const SHARES = { start: 0, middle: 0.5, end: 1 };
const MIRRORED = { start: 'end', middle: 'middle', end: 'start' } as const;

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

  get rtl(): boolean {
    const host: Partial<Binding> | undefined = this.instrument.surroundings;
    return !!host?.element?.matches(':dir(rtl)');
  }

  place(frame: Frame, slots: Slots): void {
    this.#frame = frame;
    this.#slots = slots;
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
