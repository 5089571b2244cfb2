import { Invalid } from '../../core/convert.js';
import { normalize } from '../../core/reading.js';
import { decimalsForSpan } from '../../data/tags/tag-display.js';
import { LIMITS, measurement, type Measurement, type TagSpec } from '../../data/tags/tag-spec.js';
import { TimeFormat } from '../../i18n/time-format.js';
import { conversion } from '../../i18n/units.js';

/** An instrument's range, limits and format, in the display unit. A missing `min` or `max` may be infinite. */
export type Settings = Measurement & {
  min: number;
  max: number;
  log?: boolean;
  /** Present if the value is shown as a time. There is then no `unit`. */
  time?: TimeFormat | undefined;
  /** Converts from the unit of the data to the unit that is shown. */
  toDisplayUnit?: (value: number) => number;
};

const SETTING_NAMES = Object.keys(measurement) as (keyof Measurement)[];

/** Merges an instrument's own settings with those of its tag. The instrument's settings take priority. */
export function inherit(own: Measurement, tag: TagSpec | undefined): Measurement {
  const validTag = tag?.fault ? undefined : tag;
  const declared: Record<string, unknown> = {};
  for (const name of SETTING_NAMES) declared[name] = own[name] ?? validTag?.[name];
  // A conversion starts from the tag's unit, and not from the instrument's own `unit`.
  if (declared.displayUnit && validTag?.unit) declared.unit = validTag.unit;
  return declared;
}

/** Fills in the defaults of an instrument that has a scale, which needs both `min` and `max`. */
export function settingsOf(declared: Measurement): Settings & { decimals: number } {
  const { min = 0, max = 100 } = declared;
  const span = Math.abs(max - min);
  // An empty range is reported and shows no value, but a scale must still be drawn.
  if (!span || span === Infinity) return { ...declared, min: 0, max: 100, decimals: 0 };
  return { ...declared, min, max, decimals: declared.decimals ?? decimalsForSpan(span) };
}

/** Fills in the defaults of an instrument that has no scale. Without `min` and `max`, no value is out of range. */
export function openSettingsOf(declared: Measurement): Settings {
  const { min = -Infinity, max = Infinity } = declared;
  const hasRange = Number.isFinite(max) && max !== (declared.min ?? 0);
  return { ...(hasRange ? settingsOf(declared) : declared), min, max };
}

/** Converts settings to their display unit. `decimals` is the instrument's own setting, which is not converted. */
export function inDisplayUnit(settings: Settings, decimals?: number): Settings | Invalid {
  const unitConversion = conversion(settings.unit, settings.displayUnit!);
  if (!unitConversion || unitConversion instanceof Invalid) return unitConversion ?? settings;
  const { unit, shift, toDisplayUnit } = unitConversion;
  const shown = { ...settings, unit, toDisplayUnit };
  for (const name of ['min', 'max', 'setpoint', ...LIMITS] as const) {
    if (settings[name] !== undefined) shown[name] = toDisplayUnit(settings[name]);
  }
  if (settings.decimals !== undefined) {
    shown.decimals = decimals ?? Math.min(20, Math.max(0, settings.decimals + shift));
  }
  return shown;
}

/** Where a value lies on the scale, from 0 to 1. Pointers, limits, zones and setpoints all use this. */
export const fractionOn = ({ min, max, log }: Settings, value: number): number =>
  Math.min(1, Math.max(0, normalize(value, min, max, log)));

/** Where the setpoint lies on the scale, if there is one inside the range. */
export function setpointFraction(settings: Settings): number | undefined {
  const { setpoint, min, max } = settings;
  const inRange = setpoint !== undefined && (setpoint - min) * (setpoint - max) <= 0;
  return inRange ? fractionOn(settings, setpoint) || 0 : undefined;
}

/** Converts a value of the data to the unit that is shown. */
export const toDisplayValue = ({ toDisplayUnit }: Settings, value: number): number =>
  toDisplayUnit?.(value) ?? value;

/** A number's text with its unit. Only the degree sign follows with no space. */
export const withUnit = (text: string, unit: string | undefined): string =>
  unit ? `${text}${unit === '°' ? '' : ' '}${unit}` : text;

/** A time is shown with no unit after it. */
export function withTimeFormat(settings: Settings): Settings {
  const time = TimeFormat.of(settings.format, settings.unit);
  return time ? { ...settings, time, unit: undefined } : settings;
}
