import type { Condition } from '../instrument/condition.js';
import type { Face, Frame } from '../instrument/face.js';
import { fontFor, Lettering, type Slot } from '../instrument/lettering.js';
import type { Readout } from './readout.js';

export class ReadoutFace implements Face {
  readonly #lettering: Lettering;

  constructor(readonly readout: Readout) {
    this.#lettering = new Lettering(readout);
  }

  layOut(frame: Frame): void {
    const { width, height } = frame;
    const { label, textAnchor: align } = this.readout.props;
    const scale = Math.min(width / 130, height / 76);
    const font = fontFor(frame, Math.min(scale, (1 + scale) / 2), label ? 4.2 : 3);
    const [top, bottom] = [label ? 1.3 * font : 0, height - 1.3 * font];
    const size = Math.min(0.85 * (bottom - top), 0.6 * width);
    const row = (y: number, size: number): Slot => ({
      left: 0.02 * width,
      width: 0.96 * width,
      y,
      size,
      align,
    });
    const middle = (top + bottom) / 2;
    const reach = Math.min((bottom - top) / 2, 0.65 * size) + 0.62 * font;
    this.#lettering.place(frame, {
      label: row(middle - reach, font),
      value: row(middle, size),
      status: row(middle + reach, font),
    });
  }

  show(condition: Condition): void {
    this.#lettering.show(condition);
  }
}
