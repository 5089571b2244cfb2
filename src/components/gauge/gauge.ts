import type { PropsOf, Schema } from '../../core/property.js';
import { sweep } from '../../nodes/outline.js';
import { Instrument } from '../../kit/instrument/instrument.js';
import {
  instrumentMeta,
  type InstrumentProps,
  logarithmic,
} from '../../kit/instrument/properties.js';
import { Dial } from './dial.js';
import { PeakHold } from './peak-hold.js';
import { StartUpSweep } from './start-up-sweep.js';

const properties = {
  /** What points at the value. */
  variant: { type: 'enum', values: ['arc', 'needle'], default: 'arc', cosmetic: true },
  ...sweep,
  ...logarithmic,
  /** Marks the highest value for this long, or with never until the event `reset-peak`. */
  peakHold: { type: 'timeout', min: 1, cosmetic: true },
  /** Takes the pointer over the whole scale and back, once. */
  startUpSweep: { type: 'boolean', cosmetic: true, alias: 'sweep' },
} as const satisfies Schema;

type GaugeProps = InstrumentProps & PropsOf<typeof properties>;

/** A round instrument, built from the same nodes and behaviors that authors have. */
export class Gauge extends Instrument<GaugeProps, number> {
  static override readonly meta = instrumentMeta('gauge', properties);

  /** @internal */
  override readonly face: Dial = new Dial(this);
  protected readonly usualSize = [200, 200] as const;

  /** @internal Nothing inside a meter is read out, so it speaks for its further pointers too. */
  override get description(): string {
    const others = this.members.map(({ props, description }) => `; ${props.label} ${description}`);
    return super.description + others.join('');
  }

  override validate(): string | undefined {
    const degrees = Math.abs(this.props.endAngle - this.props.startAngle);
    if (degrees > 0 && degrees <= 360) return super.validate();
    return `start-angle and end-angle are ${degrees} degrees apart. Make that more than 0, up to 360.`;
  }

  protected configured(): void {
    // Few gauges have these, and each is a step for every reading.
    if (this.face.onLayOut || !(this.props.peakHold || this.props.startUpSweep)) return;
    const extras = [new PeakHold(this), new StartUpSweep(this)];
    this.face.onLayOut = () => extras.forEach((extra) => extra.refresh());
    this.append(...extras);
  }
}
