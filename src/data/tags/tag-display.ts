// What a chain or a scale takes from a tag's declaration.
import { Invalid } from '../../core/convert.js';
import type { Problem } from '../../core/problem.js';
import { conversion } from '../../i18n/units.js';
import type { TagSpec } from './tag-spec.js';

/** The `unit` that stands for no unit at all, where the tag's would be shown. */
export const isNoUnit = (unit: string | undefined): boolean => unit?.toLowerCase() === 'none';

/** Enough decimals to show a change of one hundredth of a range. */
export const decimalsForSpan = (span: number): number =>
  span > 100 ? 0 : Math.min(20, Math.max(1, 2 - Math.floor(Math.log10(span))));

export interface Display {
  readonly unit: string | undefined;
  readonly decimals: number | undefined;
  /** Converts from the unit of the data to the unit that is shown. */
  readonly toDisplayUnit: (value: number) => number;
}

/** How a tag's numbers are shown, which is in its `display-unit` if it has one. */
export function displayOf({ unit, displayUnit, decimals }: TagSpec = {}): Display {
  const found = displayUnit && conversion(unit, displayUnit);
  if (!found || found instanceof Invalid)
    return { unit, decimals, toDisplayUnit: (value) => value };
  const shifted = Math.min(20, Math.max(0, (decimals ?? 0) + found.shift));
  return { ...found, decimals: decimals === undefined ? undefined : shifted };
}

/** The mistake of an element that needs a range from a tag that has none, unless the range may still come. */
export function missingRange(spec: TagSpec | undefined, attribute: string): Problem | undefined {
  if (spec?.awaitsMeasurement || spec?.fault) return undefined;
  const message = `this element needs the attribute "${attribute}", or a tag that is declared with "max".`;
  return { code: 'missing-attribute', message };
}
