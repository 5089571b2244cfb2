import { completeMeta } from '../../core/behavior-meta.js';
import { asNumber, type Reading } from '../../core/reading.js';
import { decimalsForSpan, displayOf, isNoUnit } from '../../data/tags/tag-display.js';
import { measurement, type TagSpec } from '../../data/tags/tag-spec.js';
import { FormatBehavior, type NumberFormat } from './format.js';
import { tagSourceOf } from './input-tag.js';

const isUnit = (unit: string | undefined) => !!unit && !isNoUnit(unit);

/** The step of a `bind` that shows a tag as text. What the step is not given, it takes from the tag. */
export class TagFormatBehavior extends FormatBehavior {
  static override readonly meta = completeMeta({
    ...FormatBehavior.meta,
    properties: { ...FormatBehavior.meta.properties, decimals: measurement.decimals },
  });

  #cached: { spec: TagSpec | undefined; format: NumberFormat } | undefined;

  override changed(): void {
    this.#cached = undefined;
  }

  override process(input: Reading): void {
    if (this.#isNumeric(input)) super.process(input);
    else this.emit(input);
  }

  protected override get format(): NumberFormat {
    const spec = tagSourceOf(this)?.spec;
    if (!this.#cached || this.#cached.spec !== spec)
      this.#cached = { spec, format: formatFor(this.props, spec) };
    return this.#cached.format;
  }

  /** Own decimals or an own unit ask for a number. */
  protected override get timePattern(): string | undefined {
    const { format, decimals, unit } = this.props;
    const wantsNumber = decimals !== undefined || isUnit(unit);
    return format ?? (wantsNumber ? undefined : tagSourceOf(this)?.spec?.format);
  }

  /** Words, states and on or off are shown as they are, unless the author has asked for a number. */
  #isNumeric(input: Reading): boolean {
    const { decimals, unit } = this.props;
    if (typeof input.value === 'number' || decimals !== undefined || isUnit(unit)) return true;
    if (this.timePattern) return true;
    const spec = tagSourceOf(this)?.spec;
    const isMeasured = !spec?.type && (spec?.unit ?? spec?.decimals) !== undefined;
    return isMeasured && typeof input.value === 'string' && asNumber(input).value !== null;
  }
}

function formatFor(own: Partial<FormatBehavior['props']>, spec: TagSpec = {}): NumberFormat {
  // An own unit names the number as it comes from the tag.
  const display = displayOf(isUnit(own.unit) ? { ...spec, displayUnit: undefined } : spec);
  const { toDisplayUnit } = display;
  const span = Math.abs(toDisplayUnit(spec.max ?? NaN) - toDisplayUnit(spec.min ?? 0));
  const unit = own.unit ?? display.unit;
  const ofRange = span ? decimalsForSpan(span) : undefined;
  const fallback = isUnit(own.unit) ? 1 : (ofRange ?? (display.unit ? 'significant' : 'plain'));
  return { decimals: own.decimals ?? display.decimals ?? fallback, unit, toDisplayUnit };
}
