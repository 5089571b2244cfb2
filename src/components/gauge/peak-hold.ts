import { Behavior } from '../../core/behavior.js';
import { now, Timer } from '../../core/clock.js';
import { asNumber } from '../../core/reading.js';
import { fractionOn, shownIn } from '../../kit/instrument/settings.js';
import type { Gauge } from './gauge.js';

/** Keeps the highest value that a gauge has had. It sees every sample, also those that are never drawn. */
export class PeakHold extends Behavior.with({
  name: 'Peak hold',
  role: 'control',
  inputs: ['reset-peak'],
}) {
  /** Where the peak is on the scale, while the value is below it. */
  fraction: number | undefined;
  readonly #release = new Timer(() => this.onEvent());
  /** In the unit of the data, so that it outlasts a change of the display unit. */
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
    this.#release.stop();
  }

  refresh(): void {
    const { props, settings, reading, input } = this.gauge;
    const { peakHold, tag } = props;
    if (tag !== this.#tag || !peakHold) this.#peak = undefined;
    this.#tag = tag;
    const value = peakHold && reading.quality === 'good' ? asNumber(input).value : null;
    const atPeak = value !== null && value >= (this.#peak ?? value);
    if (atPeak) this.#peak = value;
    const held = atPeak ? undefined : this.#peak;
    if (held === undefined) this.#release.stop();
    else if (!this.#release.running) this.#release.start(now() + peakHold!);

    const before = this.fraction;
    this.fraction = held === undefined ? held : fractionOn(settings, shownIn(settings, held));
    if (this.fraction !== before) this.gauge.repaintValue();
  }
}
