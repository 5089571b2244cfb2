import { shareOf } from '../../core/share.js';
import { measurement, type Measurement, type TagSpec } from '../../data/tags/tag-spec.js';

/** An instrument's range, limits and format, in the unit that it shows. An open end is infinite. */
export type Settings = Measurement & {
  min: number;
  max: number;
  log?: boolean;
  /** From the unit of its data. */
  toShown?: (value: number) => number;
};

const NAMES = Object.keys(measurement) as (keyof Measurement)[];

/** What an instrument gives, and for the rest what its tag does. */
export function inherit(own: Measurement, tag: TagSpec | undefined): Measurement {
  const usable = tag?.fault ? undefined : tag;
  const given: Measurement = Object.fromEntries(
    NAMES.map((name) => [name, own[name] ?? usable?.[name]]),
  );
  // Its own unit is only a word. What is converted is the data, whose unit the tag knows.
  return given.displayUnit && usable?.unit ? { ...given, unit: usable.unit } : given;
}

/** For what has a scale, and so needs both its ends. */
export function settingsOf(given: Measurement): Settings & { decimals: number } {
  const { min = 0, max = 100 } = given;
  const span = Math.abs(max - min);
  // An empty range is reported and shows no value, but still needs a face.
  if (!span || span === Infinity) return { ...given, min: 0, max: 100, decimals: 0 };
  // Enough to tell hundredths of the range apart.
  const decimals = span > 100 ? 0 : Math.min(20, Math.max(1, 2 - Math.floor(Math.log10(span))));
  return { ...given, min, max, decimals: given.decimals ?? decimals };
}

/** For what has no scale, where no value is out of range unless the author says so. */
export function openSettingsOf(given: Measurement): Settings {
  const { min = -Infinity, max = Infinity } = given;
  const sized = Number.isFinite(max) && max !== (given.min ?? 0);
  return { ...(sized ? settingsOf(given) : given), min, max };
}

/** Where a value lies on the scale, from 0 to 1. This one mapping serves all that is drawn there. */
export const placeOn = ({ min, max, log }: Settings, value: number): number =>
  Math.min(1, Math.max(0, shareOf(value, min, max, log)));

/** A value of the data in the unit that is shown. */
export const shownIn = ({ toShown }: Settings, value: number): number => toShown?.(value) ?? value;
