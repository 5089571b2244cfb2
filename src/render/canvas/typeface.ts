import { prepare } from './context.js';
import type { Context } from './drawing.js';

/** A line of text, measured in ems from the start of its baseline. */
export interface Line {
  readonly width: number;
  readonly ascent: number;
  readonly descent: number;
  /** How far the glyphs reach beyond either end of the line. */
  readonly overhang: number;
  /** The pieces to draw, each with its distance from the start. */
  readonly pieces: readonly (readonly [text: string, x: number])[];
}

type Metrics = Record<'width' | 'ascent' | 'descent' | 'overhang', number>;

const MEASURED_SIZE = 100;
const MAX_CACHED_TEXTS = 512;
const DIGITS = [...'0123456789'];
const LEADING_NUMBER = /^[-−+]?\d[\d.,\u00a0\u202f]*/;
const DIGIT_OR_WORDS = /\d\p{Mark}*|\D+/gu;

/**
 * Wraps Arabic or Hebrew text in Unicode isolates, so that the text runs from right to left with its
 * numbers and marks.
 */
const isolateRightToLeft = (text: string) =>
  /[\u0590-\u08ff]/.test(text) && !LEADING_NUMBER.test(text) ? `\u2068${text}\u2069` : text;

const typefaces = new Map<string, Typeface>();
let measuringContext: Context | undefined;
let generation = 0;

export function typefaceOf(family: string, weight: string): Typeface {
  const key = `${weight} ${family}`;
  let typeface = typefaces.get(key);
  if (!typeface) {
    typeface = new Typeface(family, weight);
    typefaces.set(key, typeface);
  }
  return typeface;
}

/** Clears all measurements. Called when a web font has loaded. */
export function forgetTypefaces(): void {
  typefaces.clear();
  generation++;
}

/** Measures and draws text with digits of equal width. A canvas has no setting for such digits. */
export class Typeface {
  readonly key: string;
  /** The height of a digit, in ems. */
  readonly capHeight: number;
  readonly #font: (size: number) => string;
  readonly #digitWidth: number;
  readonly #tabular: boolean;
  readonly #measured = new Map<string, Metrics>();

  constructor(family: string, weight: string) {
    this.key = `${weight} ${family} ${generation}`;
    this.#font = (size) => `${weight} ${size}px ${family}`;
    const widths = DIGITS.map((digit) => this.#measure(digit).width);
    this.#digitWidth = Math.max(...widths);
    this.#tabular = widths.every((width) => this.#digitWidth - width < 0.001);
    this.capHeight = this.#measure('7').ascent;
  }

  /**
   * Lays out a line. Digits and the words between them are measured separately, because they repeat
   * far more often than whole lines do.
   */
  line(text: string): Line {
    const number = this.#tabular ? '' : (LEADING_NUMBER.exec(text)?.[0] ?? '');
    const rest = text.slice(number.length);
    const line = { width: 0, ascent: 0, descent: 0, overhang: 0 };
    // In a font whose digits differ in width, each digit of a leading number is centred in a cell.
    const cells = [...number].map((character) => {
      const glyph = this.#measure(character);
      const width = DIGITS.includes(character) ? this.#digitWidth : glyph.width;
      const x = line.width + (width - glyph.width) / 2;
      extend(line, glyph, width);
      return [character, x] as const;
    });
    const pieces = cells.concat([[isolateRightToLeft(rest), line.width]]);
    for (const part of rest.match(DIGIT_OR_WORDS) ?? []) extend(line, this.#measure(part));
    return { ...line, pieces };
  }

  /** Fills a line, with its baseline starting at x, y. */
  fill(context: Context, line: Line, size: number, x: number, y: number): void {
    context.font = this.#font(size);
    for (const [text, offset] of line.pieces) context.fillText(text, x + offset * size, y);
  }

  #measure(text: string): Metrics {
    let line = this.#measured.get(text);
    if (line) return line;
    measuringContext ??= prepare(document.createElement('canvas'), 1, 1);
    measuringContext.font = this.#font(MEASURED_SIZE);
    const ink = measuringContext.measureText(text);
    const overhang = Math.max(0, ink.actualBoundingBoxLeft, ink.actualBoundingBoxRight - ink.width);
    line = {
      width: ink.width / MEASURED_SIZE,
      ascent: ink.actualBoundingBoxAscent / MEASURED_SIZE,
      descent: ink.actualBoundingBoxDescent / MEASURED_SIZE,
      overhang: overhang / MEASURED_SIZE,
    };
    if (this.#measured.size >= MAX_CACHED_TEXTS) this.#measured.clear();
    this.#measured.set(text, line);
    return line;
  }
}

function extend(line: Metrics, part: Metrics, width = part.width): void {
  line.width += width;
  line.ascent = Math.max(line.ascent, part.ascent);
  line.descent = Math.max(line.descent, part.descent);
  line.overhang = Math.max(line.overhang, part.overhang);
}
