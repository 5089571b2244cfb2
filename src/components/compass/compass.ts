import { modulo } from '../../core/easing.js';
import { type Reading, withRange } from '../../core/reading.js';
import type { Measurement } from '../../data/tags/tag-spec.js';
import { Instrument } from '../../kit/instrument/instrument.js';
import type { Settings } from '../../kit/instrument/settings.js';
import { firstAngle, layOutCompass, paintDirection, paintRing } from './compass-painter.js';

/** With no range given, a value may go round once more each way. Sensors fail to numbers such as 999. */
const [LEAST, MOST] = [-360, 720];

/** A direction, in degrees clockwise from north. */
export class Compass extends Instrument.define('compass', {
  properties: {
    /** What turns. */
    variant: { type: 'enum', values: ['pointer', 'card'], default: 'pointer', cosmetic: true },
  },
  size: [200, 200],
  openRange: true,
  circular: true,
  layout: layOutCompass,
  paintStatic: paintRing,
  paintValue: paintDirection,
}) {
  /** Rounding comes first, so that 359.6 reads 0 and not 360. */
  override format(value: number): string {
    const rounded = Number(value.toFixed(this.settings.decimals));
    const keepsSign = this.reading.range || firstAngle(this.settings);
    return super.format(keepsSign ? value : modulo(rounded, 360));
  }

  protected override completeSettings(given: Measurement): Settings {
    return super.completeSettings({
      ...given,
      unit: given.unit ?? '°',
      decimals: given.decimals ?? 0,
    });
  }

  protected override interpret(input: Reading): Reading {
    const { min, max } = this.settings;
    const reading = withRange(
      super.interpret(input),
      Number.isFinite(min) ? min : Math.min(LEAST, max),
      Number.isFinite(max) ? max : Math.max(MOST, min),
    );
    const { value, range } = reading as Reading<number>;
    const stays =
      value === null || range || firstAngle(this.settings) || (value >= 0 && value < 360);
    return stays ? reading : { ...reading, value: modulo(value, 360) };
  }

  /** A value outside the range comes from a failing sensor, and is no direction. */
  protected override fractionOf({ value, range }: Reading): number | null {
    return value === null || range ? null : modulo(+value, 360) / 360;
  }
}
