import { Behavior } from '../../core/behavior.js';
import { now, Timer } from '../../core/clock.js';
import { asNumber } from '../../core/reading.js';
import { fractionOn, toDisplayValue } from '../../kit/instrument/settings.js';
import type { Gauge } from './gauge.js';

/** Keeps the highest value that a gauge has had. Every sample counts, including those that are never drawn. */
export class PeakHold extends Behavior.with({
  name: 'Peak hold',
  role: 'control',
  inputs: ['reset-peak'],
}) {
  /** Where the peak is on the scale, while the value is below it. */
  fraction: number | undefined;
  readonly #resetTimer = new Timer(() => this.onEvent());
  /** In the unit of the data, so that the peak survives a change of the display unit. */
  #peak: number | undefined;
  #tag: string | undefined;

  constructor(readonly gauge: Gauge) {
    super();
  }

  override onEvent(): void {
    this.#peak = undefined;
    this.refresh();
  }

  override dispose(): void {
    this.#resetTimer.stop();
  }

  refresh(): void {
    const { props, settings, reading, input } = this.gauge;
    const { peakHold, tag } = props;
    if (tag !== this.#tag || !peakHold) this.#peak = undefined;
    this.#tag = tag;
    const value = peakHold && reading.quality === 'good' ? asNumber(input).value : null;
    const isAtPeak = value !== null && value >= (this.#peak ?? value);
    if (isAtPeak) this.#peak = value;
    const markedPeak = isAtPeak ? undefined : this.#peak;
    if (markedPeak === undefined) this.#resetTimer.stop();
    else if (!this.#resetTimer.running) this.#resetTimer.start(now() + peakHold!);

    const previousFraction = this.fraction;
    this.fraction =
      markedPeak === undefined
        ? undefined
        : fractionOn(settings, toDisplayValue(settings, markedPeak));
    if (this.fraction !== previousFraction) this.gauge.repaintValue();
  }
}
