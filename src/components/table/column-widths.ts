import type { Cell } from './cells.js';
import type { ColumnProps } from './column-element.js';

/** Estimates in CSS pixels. Measuring each cell would cost a layout for each row that scrolls in. */
const CHARACTER = 9;
const SMALL_CHARACTER = 8.2;
const PADDING = 26;
const ICON = 22;
/** The steppers and the padding of a number field. */
const AROUND_FIELD = 150;
const LEAST = 72;
/** Longer text wraps onto a second line. A number is never cut. */
const WIDEST_TEXT = 240;
const CONTROL_WIDTHS = {
  auto: 270,
  number: 270,
  switch: 220,
  select: 220,
  entry: 240,
  button: 190,
};

/** A character of Chinese, Japanese or Korean is about as wide as two digits. */
const lengthOf = (text: string): number =>
  text.length + 0.7 * (text.match(/[\u2e80-\uffef]/g)?.length ?? 0);

/** The width that each column needs. Widths only grow, so that the columns do not shift back and forth with the values. */
export class ColumnWidths {
  #needed: number[] = [];
  #template = '';

  reset(): void {
    this.#needed = [];
    this.#template = '';
  }

  fitHeading(index: number, heading: string): void {
    const longestWord = Math.max(...heading.split(' ').map(lengthOf));
    const length = Math.max(longestWord, lengthOf(heading) / 1.6);
    this.#need(index, Math.min(WIDEST_TEXT, length * SMALL_CHARACTER + ICON));
  }

  fitCell(index: number, { text, unit, statuses, isNumber, severity }: Cell): void {
    const width = lengthOf(unit ? `${text} ${unit}` : text) * CHARACTER + (severity ? ICON : 0);
    this.#need(index, isNumber ? width : Math.min(WIDEST_TEXT, width));
    const statusWidths = statuses.map(({ words }) => lengthOf(words) * SMALL_CHARACTER + ICON);
    this.#need(
      index,
      statusWidths.reduce((sum, each) => sum + each, 0),
    );
  }

  /** A field that is too narrow would put its steppers on a second line. */
  fitControl(index: number, { text, unit, isNumber }: Cell): void {
    if (isNumber) this.#need(index, lengthOf(text + unit) * CHARACTER + AROUND_FIELD);
  }

  /**
   * The value of `grid-template-columns`. The first column stays in view, so it leaves room for the others.
   * @param isLocked True while a column must not move, since a control could come to lie under a finger.
   */
  template(columns: readonly ColumnProps[], tableWidth: number, isLocked: boolean): string {
    if (isLocked && this.#template) return this.#template;
    const tracks = columns.map(({ width, control }, index) => {
      const fitted = Math.max(control ? CONTROL_WIDTHS[control] : LEAST, this.#needed[index] ?? 0);
      const most = index || control ? Infinity : Math.max(2 * LEAST, 0.4 * tableWidth);
      const least = Math.ceil(width ?? Math.min(most, fitted));
      // Spare room is shared equally, so that a new status moves the columns only where room is short.
      return `minmax(${least}px, 1fr)`;
    });
    this.#template = tracks.join(' ');
    return this.#template;
  }

  #need(index: number, width: number): void {
    this.#needed[index] = Math.max(this.#needed[index] ?? 0, width + PADDING);
  }
}
