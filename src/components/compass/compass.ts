import { modulo } from '../../core/easing.js';
import { type Reading, withRange } from '../../core/reading.js';
import type { Measurement } from '../../data/tags/tag-spec.js';
import { Instrument } from '../../kit/instrument/instrument.js';
import type { Settings } from '../../kit/instrument/settings.js';
import { firstAngle, layOutCompass, paintDirection, paintRing } from './compass-painter.js';

/** The default range allows one further turn each way. A failed sensor reports a number such as 999. */
const [DEFAULT_MIN, DEFAULT_MAX] = [-360, 720];

/** A direction, in degrees clockwise from north. */
export class Compass extends Instrument.define('compass', {
  properties: {
    /** Whether the pointer or the card turns. */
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

  protected override completeSettings(measurement: Measurement): Settings {
    return super.completeSettings({
      ...measurement,
      unit: measurement.unit ?? '°',
      decimals: measurement.decimals ?? 0,
    });
  }

  protected override interpret(input: Reading): Reading {
    const { min, max } = this.settings;
    const reading = withRange(
      super.interpret(input),
      Number.isFinite(min) ? min : Math.min(DEFAULT_MIN, max),
      Number.isFinite(max) ? max : Math.max(DEFAULT_MAX, min),
    );
    const { value, range } = reading as Reading<number>;
    const keepsValue =
      value === null || range || firstAngle(this.settings) || (value >= 0 && value < 360);
    return keepsValue ? reading : { ...reading, value: modulo(value, 360) };
  }

  /** A value outside the range comes from a failing sensor, and is not a direction. */
  protected override fractionOf({ value, range }: Reading): number | null {
    return value === null || range ? null : modulo(+value, 360) / 360;
  }
}
