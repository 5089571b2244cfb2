import { Invalid } from '../../core/convert.js';
import { normalize } from '../../core/reading.js';
import { LIMITS, measurement, type Measurement, type TagSpec } from '../../data/tags/tag-spec.js';
import { conversion } from '../../i18n/units.js';

/** An instrument's range, limits and format, in the unit that it shows. An open end is infinite. */
export type Settings = Measurement & {
  min: number;
  max: number;
  log?: boolean;
  /** Converts from the unit of the data to the unit that is shown. */
  toShown?: (value: number) => number;
};

const NAMES = Object.keys(measurement) as (keyof Measurement)[];

/** An instrument's own settings, with its tag's for those that it does not give. */
export function inherit(own: Measurement, tag: TagSpec | undefined): Measurement {
  const usable = tag?.fault ? undefined : tag;
  const given: Record<string, unknown> = {};
  for (const name of NAMES) given[name] = own[name] ?? usable?.[name];
  // A conversion starts from the tag's unit. The instrument's own `unit` is only a word for that.
  if (given.displayUnit && usable?.unit) given.unit = usable.unit;
  return given;
}

/** Fills in the defaults of an instrument that has a scale, and so needs both its ends. */
export function settingsOf(given: Measurement): Settings & { decimals: number } {
  const { min = 0, max = 100 } = given;
  const span = Math.abs(max - min);
  // An empty range is reported and shows no value, but a scale must still be drawn.
  if (!span || span === Infinity) return { ...given, min: 0, max: 100, decimals: 0 };
  // Enough to tell hundredths of the range apart.
  const decimals = span > 100 ? 0 : Math.min(20, Math.max(1, 2 - Math.floor(Math.log10(span))));
  return { ...given, min, max, decimals: given.decimals ?? decimals };
}

/** Fills in the defaults of an instrument that has no scale. No value is out of range unless the author says so. */
export function openSettingsOf(given: Measurement): Settings {
  const { min = -Infinity, max = Infinity } = given;
  const sized = Number.isFinite(max) && max !== (given.min ?? 0);
  return { ...(sized ? settingsOf(given) : given), min, max };
}

/** The same settings in their display unit. Decimals that the instrument gives itself stay. */
export function inDisplayUnit(settings: Settings, decimals?: number): Settings | Invalid {
  const found = conversion(settings.unit, settings.displayUnit!);
  if (!found || found instanceof Invalid) return found ?? settings;
  const { unit, shift, toShown } = found;
  const shown = { ...settings, unit, toShown };
  for (const name of ['min', 'max', 'setpoint', ...LIMITS] as const) {
    if (settings[name] !== undefined) shown[name] = toShown(settings[name]);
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
export const shownIn = ({ toShown }: Settings, value: number): number => toShown?.(value) ?? value;

/** A number's text with its unit. Only the degree sign follows with no space. */
export const withUnit = (text: string, unit: string | undefined): string =>
  unit ? `${text}${unit === '°' ? '' : ' '}${unit}` : text;
