import type { PropsOf, Schema } from '../../core/property.js';
import type { Measurement } from '../../data/tags/tag-spec.js';
import { token } from '../../nodes/tokens.js';
import type { Face } from '../../kit/instrument/face.js';
import { FacedInstrument } from '../../kit/instrument/faced-instrument.js';
import { instrumentMeta, type InstrumentProps } from '../../kit/instrument/properties.js';
import { inherit, type Settings } from '../../kit/instrument/settings.js';
import type { Gauge } from './gauge.js';
import { PointerFace } from './pointer-face.js';

const properties = {
  /** A CSS colour. */
  color: { type: 'color', default: token('ink'), cosmetic: true },
} as const satisfies Schema;

/** A further value on a gauge's scale. */
export class Pointer extends FacedInstrument<InstrumentProps & PropsOf<typeof properties>, number> {
  static override readonly meta = instrumentMeta('pointer', properties);

  protected readonly usualSize = [1, 1] as const;

  protected createFace(): Face {
    return new PointerFace(this);
  }

  /** @internal */
  get gauge(): Gauge {
    return this.parent as Gauge;
  }

  /** @internal */
  override misplaced(): string | undefined {
    return this.parent?.kind === 'gauge'
      ? undefined
      : 'a pointer belongs directly in a <cgi-gauge>.';
  }

  /** It is shown in the gauge's unit, whatever its own is. */
  protected override complete(given: Measurement): Settings {
    const { props, spec, settings } = this.gauge;
    const unit = this.spec?.unit ?? given.unit ?? inherit(props, spec).unit;
    // A gauge's own `unit` is only another word for its tag's.
    const scaleUnit = settings.displayUnit ? settings.unit : (spec?.unit ?? settings.unit);
    const displayUnit = unit === scaleUnit ? undefined : scaleUnit;
    return { ...given, unit, displayUnit, min: -Infinity, max: Infinity };
  }

  protected override configured(): void {
    const { min, max, log, decimals, unit = this.settings.unit } = this.gauge.settings;
    this.settings = {
      ...this.settings,
      min,
      max,
      log,
      unit,
      decimals: this.settings.decimals ?? decimals,
    };
    super.configured();
  }
}
