import { Behavior } from '../../core/behavior.js';
import { now, Timer } from '../../core/clock.js';
import { asNumber } from '../../core/reading.js';
import { Polyline } from '../../nodes/polyline.js';
import { token } from '../../nodes/tokens.js';
import { assign } from '../../kit/instrument/face.js';
import { placeOn, shownIn } from '../../kit/instrument/settings.js';
import { Step } from '../../kit/instrument/step.js';
import type { Gauge } from './gauge.js';

/** A diamond on the track, in radii. */
const OUTLINE = [0, -1.07, 0.045, -1, 0, -0.93, -0.045, -1];

/** Marks the highest value that a gauge has had. It sees every sample, also those that are never drawn. */
export class PeakHold extends Behavior.with({
  name: 'Peak hold',
  role: 'control',
  inputs: ['reset-peak'],
}) {
  readonly #mark = new Polyline({
    points: OUTLINE,
    fill: token('ink'),
    stroke: 'none',
    hidden: true,
  });
  readonly #release = new Timer(() => this.onEvent());
  /** In the unit of the data, which outlasts a change of the one that is shown. */
  #peak: number | undefined;
  #tag: string | undefined;

  constructor(readonly gauge: Gauge) {
    super();
    gauge.face.hub.append(this.#mark);
    gauge.feed.append(new Step(() => this.refresh()));
  }

  override onEvent(): void {
    this.#peak = undefined;
    this.refresh();
  }

  override dispose(): void {
    this.#release.stop();
  }

  refresh(): void {
    const { props, settings, reading, face, source } = this.gauge;
    const { peakHold, tag, startAngle, endAngle } = props;
    if (tag !== this.#tag || !peakHold) this.#peak = undefined;
    this.#tag = tag;
    const value = peakHold && reading.quality === 'good' ? asNumber(source.output!).value : null;
    const atPeak = value !== null && value >= (this.#peak ?? value);
    if (atPeak) this.#peak = value;
    if (atPeak || this.#peak === undefined) this.#release.stop();
    else if (!this.#release.running) this.#release.start(now() + peakHold!);

    const [peak, radius] = [this.#peak, face.layout?.radius];
    this.#mark.set('hidden', peak === undefined || atPeak || !radius);
    if (this.#mark.props.hidden) return;
    const share = placeOn(settings, shownIn(settings, peak!));
    assign(this.#mark, { rotation: startAngle + (endAngle - startAngle) * share, scale: radius });
  }
}
