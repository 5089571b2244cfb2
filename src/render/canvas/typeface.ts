import { prepare } from './context.js';
import type { Context } from './drawing.js';

/** A line of text, measured in ems from the start of its baseline. */
export interface Line {
  readonly width: number;
  readonly ascent: number;
  readonly descent: number;
  /** How far ink reaches beyond either end. */
  readonly overhang: number;
  /** The pieces to draw, each with its distance from the start. */
  readonly pieces: readonly (readonly [text: string, x: number])[];
}

const MEASURED_SIZE = 100;
const MOST_REMEMBERED = 512;
const DIGITS = [...'0123456789'];
const LEADING_NUMBER = /^[-−+]?\d[\d.,\u00a0\u202f]*/;

const typefaces = new Map<string, Typeface>();
let measurer: Context | undefined;
let generation = 0;

export function typefaceOf(family: string, weight: string): Typeface {
  const key = `${weight} ${family}`;
  let typeface = typefaces.get(key);
  if (!typeface) typefaces.set(key, (typeface = new Typeface(family, weight)));
  return typeface;
}

/** Forgets all measurements, because a font has arrived. */
export function forgetTypefaces(): void {
  typefaces.clear();
  generation++;
}

/** Measures and draws text, with tabular figures, which a canvas has no setting for. */
export class Typeface {
  readonly key: string;
  /** The height of a digit, in ems. */
  readonly capHeight: number;
  readonly #font: (size: number) => string;
  readonly #digitWidth: number;
  readonly #tabular: boolean;
  readonly #measured = new Map<string, Line>();

  constructor(family: string, weight: string) {
    this.key = `${weight} ${family} ${generation}`;
    this.#font = (size) => `${weight} ${size}px ${family}`;
    const widths = DIGITS.map((digit) => this.#measure(digit).width);
    this.#digitWidth = Math.max(...widths);
    this.#tabular = widths.every((width) => this.#digitWidth - width < 0.001);
    this.capHeight = this.#measure('7').ascent;
  }

  /** Lays out a line. A number at its start is put together from known glyphs, not measured anew. */
  line(text: string): Line {
    const number = LEADING_NUMBER.exec(text)?.[0];
    if (!number) return this.#measure(text);
    const pieces: [string, number][] = this.#tabular ? [[text, 0]] : [];
    let [width, ascent, descent, overhang] = [0, 0, 0, 0];
    for (const piece of [...number, text.slice(number.length)]) {
      const glyphs = this.#measure(piece);
      const cell = DIGITS.includes(piece) ? this.#digitWidth : glyphs.width;
      if (!this.#tabular) pieces.push([piece, width + (cell - glyphs.width) / 2]);
      width += cell;
      ascent = Math.max(ascent, glyphs.ascent);
      descent = Math.max(descent, glyphs.descent);
      overhang = Math.max(overhang, glyphs.overhang);
    }
    return { width, ascent, descent, overhang, pieces };
  }

  /** Fills a line, with its baseline starting at x, y. */
  fill(context: Context, line: Line, size: number, x: number, y: number): void {
    context.font = this.#font(size);
    for (const [text, offset] of line.pieces) context.fillText(text, x + offset * size, y);
  }

  #measure(text: string): Line {
    let line = this.#measured.get(text);
    if (line) return line;
    measurer ??= prepare(document.createElement('canvas'), 1, 1);
    measurer.font = this.#font(MEASURED_SIZE);
    const ink = measurer.measureText(text);
    const overhang = Math.max(0, ink.actualBoundingBoxLeft, ink.actualBoundingBoxRight - ink.width);
    line = {
      width: ink.width / MEASURED_SIZE,
      ascent: ink.actualBoundingBoxAscent / MEASURED_SIZE,
      descent: ink.actualBoundingBoxDescent / MEASURED_SIZE,
      overhang: overhang / MEASURED_SIZE,
      // Isolated, words in Arabic or Hebrew run their own way, with their numbers and marks.
      pieces: [[/[\u0590-\u08ff]/.test(text) ? `\u2068${text}\u2069` : text, 0]],
    };
    if (this.#measured.size >= MOST_REMEMBERED) this.#measured.clear();
    this.#measured.set(text, line);
    return line;
  }
}
