import { modulo } from '../../behaviors/value/wrap.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { type Reading, withRange } from '../../core/reading.js';
import type { Measurement } from '../../data/tags/tag-spec.js';
import type { Face } from '../../kit/instrument/face.js';
import { FacedInstrument } from '../../kit/instrument/faced-instrument.js';
import { instrumentMeta, type InstrumentProps } from '../../kit/instrument/properties.js';
import { openSettingsOf, type Settings } from '../../kit/instrument/settings.js';
import { CompassFace } from './compass-face.js';

const properties = {
  /** What turns. */
  variant: { type: 'enum', values: ['pointer', 'card'], default: 'pointer', cosmetic: true },
} as const satisfies Schema;

/** With no range given, a value may go round once more each way. Sensors fail to numbers such as 999. */
const [LEAST, MOST] = [-360, 720];

/** A direction, in degrees clockwise from north. */
export class Compass extends FacedInstrument<InstrumentProps & PropsOf<typeof properties>, number> {
  static override readonly meta = instrumentMeta('compass', properties);

  protected readonly usualSize = [200, 200] as const;

  protected createFace(): Face {
    return new CompassFace(this);
  }

  /** @internal Where its circle begins. With a range such as -180 to 180, values keep their sign. */
  get firstAngle(): number {
    const { min } = this.settings;
    return Number.isFinite(min) ? Math.min(0, min) : 0;
  }

  /** @internal Rounding comes first, so that 359.6 reads 0 and not 360. */
  override textOf(value: number): string {
    const rounded = Number(value.toFixed(this.settings.decimals));
    return super.textOf(this.reading.range || this.firstAngle ? value : modulo(rounded, 360));
  }

  protected override complete(given: Measurement): Settings {
    return openSettingsOf({ ...given, unit: given.unit ?? '°', decimals: given.decimals ?? 0 });
  }

  /** A value outside its range is a failing sensor, and no direction. */
  protected override interpret(input: Reading): Reading<number> {
    const { min, max } = this.settings;
    const reading = withRange(
      super.interpret(input),
      Number.isFinite(min) ? min : Math.min(LEAST, max),
      Number.isFinite(max) ? max : Math.max(MOST, min),
    );
    const { value, range } = reading;
    const within = value === null || range || this.firstAngle || (value >= 0 && value < 360);
    return within ? reading : { ...reading, value: modulo(value, 360) };
  }
}
