import type { Condition } from '../instrument/condition.js';
import { colorFor, type Face, type Frame } from '../instrument/face.js';
import { Lettering } from '../instrument/lettering.js';
import { fontFor, fullLine } from '../instrument/slots.js';
import { Step } from '../instrument/step.js';
import type { StateInstrument } from './state-instrument.js';
import { StateReader, type Vocabulary } from './state-reader.js';

/** Where a drawing of 100 units across has its centre, and its scale. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

/** What the faces of lamps and symbols share: their text, and the colour of a state. */
export abstract class StateFace<I extends StateInstrument> implements Face {
  protected readonly lettering: Lettering;
  #shown = '';

  constructor(
    readonly instrument: I,
    vocabulary: () => Vocabulary,
  ) {
    instrument.reader = new StateReader(instrument, vocabulary);
    this.lettering = new Lettering(instrument);
    // Two states may be alike to the judge, and yet differ in colour or direction.
    const follow = new Step(({ value }) => {
      const shown = `${instrument.reader!.tint} ${typeof value === 'number' && value < 0}`;
      if (shown !== this.#shown) this.draw(instrument.condition);
      this.#shown = shown;
    });
    instrument.feed.append(follow);
  }

  abstract layOut(frame: Frame): void;
  protected abstract draw(condition: Condition): void;

  show(condition: Condition): void {
    this.lettering.show(condition);
    this.draw(condition);
  }

  /** The author's colour is for a state that is known to hold. */
  protected colorOf(condition: Condition, active: boolean): string {
    const sure = condition.quality === 'good' && !condition.limit && !condition.range;
    return (
      (sure && this.instrument.reader!.tint) ||
      colorFor(condition, active ? 'value' : 'line', 'line')
    );
  }

  /** The drawing's centre is at two fifths of the height, whatever the text, so that pipes can meet it. */
  protected stack(frame: Frame): Spot {
    const { width, height } = frame;
    const scale = Math.min(width / 100, height / 120);
    const font = fontFor(frame, Math.min(scale, (1 + scale) / 2));
    const { iconOnly } = this.instrument.props;
    const y = 0.4 * height;
    const radius = Math.max(1e-3, Math.min(0.46 * width, y - 1.4 * font, height - y - 2.8 * font));
    this.lettering.place(frame, {
      label: iconOnly ? undefined : fullLine(frame, y - radius - 0.72 * font, font),
      value: iconOnly ? undefined : fullLine(frame, y + radius + 0.8 * font, 1.15 * font),
      status: fullLine(frame, y + radius + (iconOnly ? 0.8 : 2.1) * font, font),
    });
    return { x: width / 2, y, scale: radius / 50 };
  }
}
