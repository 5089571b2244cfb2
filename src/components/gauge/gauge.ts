import type { PropsOf, Schema } from '../../core/property.js';
import { logProperty } from '../../kit/instrument/definition.js';
import { Instrument } from '../../kit/instrument/instrument.js';
import { layOutDial, paintDial, paintPointer } from './dial.js';
import { PeakHold } from './peak-hold.js';
import { StartUpSweep } from './start-up-sweep.js';

const properties = {
  /** What points at the value. */
  variant: { type: 'enum', values: ['arc', 'needle'], default: 'arc', cosmetic: true },
  /** Degrees clockwise from 12 o'clock. */
  startAngle: { type: 'angle', default: -135 },
  /** Degrees clockwise from 12 o'clock. */
  endAngle: { type: 'angle', default: 135 },
  ...logProperty,
  /** Marks the highest value for this long, or with never until the event `reset-peak`. */
  peakHold: { type: 'timeout', min: 1, cosmetic: true },
  /** Takes the pointer over the whole scale and back, once. */
  startUpSweep: { type: 'boolean', cosmetic: true, alias: 'sweep' },
} as const satisfies Schema;

export type GaugeProps = PropsOf<typeof properties>;

/** A round instrument. */
export class Gauge extends Instrument.define('gauge', {
  properties,
  size: [200, 200],
  acceptsZones: true,
  validate({ startAngle, endAngle }) {
    const degrees = Math.abs(endAngle - startAngle);
    if (degrees > 0 && degrees <= 360) return undefined;
    return `start-angle and end-angle are ${degrees} degrees apart. Make that more than 0, up to 360.`;
  },
  layout: layOutDial,
  paintStatic: paintDial,
  paintValue: paintPointer,
}) {
  #peakHold: PeakHold | undefined;
  #sweep: StartUpSweep | undefined;

  /** Where the mark of the highest value is, from 0 to 1, while one shows. */
  get peakFraction(): number | undefined {
    return this.#peakHold?.fraction;
  }

  /** Where the pointer is, from 0 to 1, during the start-up sweep. */
  get sweepFraction(): number | undefined {
    return this.#sweep?.fraction;
  }

  /** Nothing inside a meter is read out, so it speaks for its further pointers too. */
  override get description(): string {
    const others = this.members.map(({ props, description }) => `; ${props.label} ${description}`);
    return super.description + others.join('');
  }

  override layoutData(): number {
    return this.members.length;
  }

  protected override readingChanged(): void {
    // Few gauges have these, so they are made when they are first asked for.
    if (this.props.peakHold && !this.#peakHold) {
      this.#peakHold = new PeakHold(this);
      this.append(this.#peakHold);
    }
    if (this.props.startUpSweep && !this.#sweep) {
      this.#sweep = new StartUpSweep(this);
      this.append(this.#sweep);
    }
    this.#peakHold?.refresh();
    this.#sweep?.refresh();
  }
}
