import type { Condition } from '../../kit/instrument/condition.js';
import type { Face, Frame } from '../../kit/instrument/face.js';
import { Lettering } from '../../kit/instrument/lettering.js';
import { fontFor, fullLine } from '../../kit/instrument/slots.js';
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
    const middle = (top + bottom) / 2;
    const reach = Math.min((bottom - top) / 2, 0.65 * size) + 0.62 * font;
    this.#lettering.place(frame, {
      label: fullLine(frame, middle - reach, font, align),
      value: fullLine(frame, middle, size, align),
      status: fullLine(frame, middle + reach, font, align),
    });
  }

  show(condition: Condition): void {
    this.#lettering.show(condition);
  }
}
