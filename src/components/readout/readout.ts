import { Instrument } from '../../kit/instrument/instrument.js';
import { fontFor, fullLine, inReadingDirection } from '../../kit/instrument/text-layout.js';

/** Shows a value as text. The kit draws all the text, so the readout has no painter. */
export class Readout extends Instrument.define('readout', {
  properties: {
    /** The horizontal alignment of the text. */
    textAnchor: {
      type: 'enum',
      values: ['start', 'middle', 'end'],
      default: 'middle',
      cosmetic: true,
    },
  },
  size: [160, 76, 'rigid'],
  openRange: true,
  acceptsText: true,
  layout(frame) {
    const { width, height, hasLabel } = frame;
    const align = frame.props.textAnchor;
    const scale = Math.min(width / 130, height / 76);
    const font = fontFor(frame, Math.min(scale, (1 + scale) / 2), hasLabel ? 4.2 : 3);
    const top = hasLabel ? 1.3 * font : 0;
    const bottom = height - 1.3 * font;
    const size = Math.min(0.85 * (bottom - top), 0.6 * width);
    const middle = (top + bottom) / 2;
    const lineOffset = Math.min((bottom - top) / 2, 0.65 * size) + 0.62 * font;
    const text = inReadingDirection(frame, {
      label: fullLine(frame, middle - lineOffset, font, align),
      value: fullLine(frame, middle, size, align),
      status: fullLine(frame, middle + lineOffset, font, align),
    });
    return { text };
  },
}) {}
