import type { PropsOf, Schema } from '../../core/property.js';
import { labelOf } from '../../i18n/labels.js';
import { logProperty } from '../../kit/instrument/definition.js';
import { Instrument } from '../../kit/instrument/instrument.js';
import { layOutDial, paintDial, paintPointer } from './dial.js';
import { PeakHold } from './peak-hold.js';
import { StartUpSweep } from './start-up-sweep.js';

const properties = {
  /** Whether an arc or a needle shows the value. */
  variant: { type: 'enum', values: ['arc', 'needle'], default: 'arc', cosmetic: true },
  /** Where the scale starts, in degrees clockwise from 12 o'clock. */
  startAngle: { type: 'angle', default: -135 },
  /** Where the scale ends, in degrees clockwise from 12 o'clock. */
  endAngle: { type: 'angle', default: 135 },
  ...logProperty,
  /** Marks the highest value for this long. With `never`, the mark stays until the event `reset-peak`. */
  peakHold: { type: 'timeout', min: 1, cosmetic: true },
  /** Moves the pointer over the whole scale and back, once at start-up. */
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
    return `start-angle and end-angle are ${degrees} degrees apart. They must be more than 0 and at most 360 degrees apart.`;
  },
  layout: layOutDial,
  paintStatic: paintDial,
  paintValue: paintPointer,
}) {
  #peakHold: PeakHold | undefined;
  #sweep: StartUpSweep | undefined;

  /** The position of the peak mark, from 0 to 1. Undefined while there is no mark. */
  get peakFraction(): number | undefined {
    return this.#peakHold?.fraction;
  }

  /** Where the pointer is, from 0 to 1, during the start-up sweep. */
  get sweepFraction(): number | undefined {
    return this.#sweep?.fraction;
  }

  /** Screen readers ignore the children of a meter, so the description includes the further pointers. */
  override get description(): string {
    const others = this.members.map((member) => `; ${labelOf(member)} ${member.description}`);
    return super.description + others.join('');
  }

  override layoutData(): number {
    return this.members.length;
  }

  protected override readingChanged(): void {
    // Few gauges use these behaviors, so they are created on demand.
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
