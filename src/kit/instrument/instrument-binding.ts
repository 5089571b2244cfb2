import { StageBinding } from '../../markup/stage/stage-binding.js';
import { throttled } from '../../markup/throttle.js';
import type { Instrument } from './instrument.js';
import { Meter } from './meter.js';

/** Puts an instrument on a page, with its CSS states, and as a meter. */
export class InstrumentBinding<I extends Instrument> extends StageBinding<I> {
  constructor(element: HTMLElement, instrument: I) {
    super(element, instrument);
    const { update } = new Meter(element, instrument);
    instrument.onShown = (news) => {
      if (!news) return throttled(update);
      this.reflect(instrument.condition.states);
      update();
    };
  }
}
