import { DASHES } from '../../core/property-writer.js';
import { labelOf } from '../../i18n/labels.js';
import { FONT, type Token, token } from '../../nodes/tokens.js';
import type { Drawing, Theme } from '../../render/canvas/drawing.js';
import { drawCaption } from '../../render/canvas/painters/caption.js';
import { ANCHORS, fitLine, inkBox } from '../../render/canvas/painters/lettering.js';
import type { Line, Typeface } from '../../render/canvas/typeface.js';
import { conditionColor } from './condition.js';
import type { Instrument } from './instrument.js';
import { linesIn } from './line-break.js';
import { type Slot, type TextLayout, widthOf } from './text-layout.js';

/** In CSS pixels, the narrowest status line that has room for two statuses. */
const MIN_WIDTH_FOR_TWO_STATUSES = 144;

/** The width of a status symbol with its gap, in ems. */
const SYMBOL_EMS = 1.45;

/** The label, the number with its unit, and the status of one instrument, in the current condition. */
export class InstrumentText {
  readonly #slots: TextLayout;
  readonly #bold: Typeface;
  readonly #numberColor: string;

  constructor(
    readonly instrument: Instrument,
    layout: TextLayout,
    readonly theme: Theme,
  ) {
    const { condition } = instrument;
    const { abnormal } = layout;
    this.#slots = abnormal && condition.statuses.length ? { ...layout, ...abnormal } : layout;
    this.#numberColor = this.#color(conditionColor(condition, 'ink', 'muted'));
    // This comes after `#color`, which reads the palette. The font then comes from the cached palette.
    this.#bold = theme.typeface(FONT, '600');
  }

  /** The number and its unit. */
  value(): Drawing[] {
    const { value: slot, withoutUnit } = this.#slots;
    if (!slot || this.instrument.unmeasured) return [];
    const { text = DASHES, reading, settings } = this.instrument;
    const isWord = reading.value !== null && typeof reading.value !== 'number';
    const { unit } = settings;
    if (unit && !withoutUnit && !isWord && (reading.value !== null || unit !== '°'))
      return this.#numberAndUnit(text, unit, slot);
    // A word may be truncated. A number is never truncated.
    if (!isWord) return [textInSlot(this.#bold, text, this.#numberColor, slot, 0)];
    return linesIn(slot, text, this.#bold).map(([word, line]) =>
      textInSlot(this.#bold, word, this.#numberColor, line, 9 / this.theme.zoom),
    );
  }

  #color(name: Token): string {
    return this.theme.palette.colors[name];
  }

  label(): Drawing[] {
    const slot = this.#slots.label;
    const label = labelOf(this.instrument);
    if (!slot || !label) return [];
    const minSize = Math.min((slot.twoLines ? 0.66 : 0.85) * slot.size, 14 / this.theme.zoom);
    return linesIn(slot, label, this.#bold).map(([text, line]) =>
      textInSlot(this.#bold, text, this.#color('muted'), line, minSize),
    );
  }

  /**
   * A doubtful value in alarm shows both statuses. If only one fits, the quality is shown with the
   * alarm's symbol.
   */
  status(): Drawing[] {
    const { quality, statuses } = this.instrument.condition;
    const [first, second] = statuses;
    if (!first) return [];
    const slot = this.#slots.status;
    const { left, width, align } = slot;
    const fitsBoth =
      width >= Math.max(12 * slot.size, MIN_WIDTH_FOR_TWO_STATUSES / this.theme.zoom);
    const additional = quality !== 'good' && second;
    const { symbol, color } = (!fitsBoth && additional) || first;
    const text = fitsBoth && additional ? `${first.words} · ${additional.words}` : first.words;
    const style = {
      fill: token(color),
      maxWidth: width,
      textAnchor: align,
      fontFamily: FONT,
      fontWeight: '600',
    };
    return linesIn(slot, text, this.#bold, symbol === 'none' ? 0 : SYMBOL_EMS).flatMap(
      ([line, { size, y }], i) =>
        drawCaption(
          { ...style, text: line, symbol: i ? 'none' : symbol, fontSize: size },
          this.theme,
          { x: left + ANCHORS[align] * width, y },
        ) ?? [],
    );
  }

  /** The number ends where the unit begins, so that they never overlap. */
  #numberAndUnit(text: string, unit: string, slot: Slot): Drawing[] {
    const { left, width, y, size, align, twoLines } = slot;
    const ems = widthOf(text);
    const regular = this.theme.typeface(FONT, '400');
    if (twoLines && (ems + 0.8 * widthOf(unit) + 0.3) * size > width) {
      const unitSlot = { ...slot, y: twoLines[1] + 0.1 * size, size: 0.8 * size };
      return [
        textInSlot(this.#bold, text, this.#numberColor, { ...slot, y: twoLines[0] }, 0),
        textInSlot(regular, unit, this.#color('muted'), unitSlot, 0),
      ];
    }
    const unitSize =
      unit === '°' ? size : Math.max(0.42 * size, Math.min(0.8 * size, 11 / this.theme.zoom));
    const gap = unit === '°' ? 0 : 0.3 * unitSize;
    // At the end of a row, units of usual lengths get equal room, so that numbers line up.
    const unitEms = Math.max(widthOf(unit) + 0.15, align === 'end' ? 2.7 : 0);
    const freeWidth = width - ems * size - gap;
    const unitWidth = Math.min(unitEms * unitSize, Math.max(freeWidth, 0.28 * width));
    const numberWidth = Math.min(ems * size, width - unitWidth - gap);
    const end = left + ANCHORS[align] * (width - numberWidth - gap - unitWidth) + numberWidth;
    const baseline = y + 0.36 * size;

    const bold = this.#bold;
    const number = fitLine(bold, text, size, end - left, 0);
    const unitRoom = left + width - end - gap;
    const unitText = fitLine(regular, unit, Math.min(unitSize, numberWidth / ems), unitRoom, 0);
    const start = end - number.line.width * number.size;
    return [
      textAt(bold, number.line, number.size, this.#numberColor, start, baseline),
      textAt(regular, unitText.line, unitText.size, this.#color('muted'), end + gap, baseline),
    ];
  }
}

/** A line of text that shrinks to fit its slot, and is truncated at `minSize`. */
export function textInSlot(
  typeface: Typeface,
  text: string,
  color: string,
  slot: Slot,
  minSize: number,
): Drawing {
  const { line, size } = fitLine(typeface, text, slot.size, slot.width, minSize);
  const x = slot.left + ANCHORS[slot.align] * (slot.width - line.width * size);
  return textAt(typeface, line, size, color, x, slot.y + (typeface.capHeight * size) / 2);
}

function textAt(
  typeface: Typeface,
  line: Line,
  size: number,
  color: string,
  x: number,
  baseline: number,
): Drawing {
  return {
    box: inkBox(line, size, x, baseline),
    keepsState: true,
    paint(context) {
      if (!(size > 0)) return;
      context.fillStyle = color;
      typeface.fill(context, line, size, x, baseline);
    },
  };
}
