import { measurement, type Measurement, type TagSpec } from '../../data/tag-spec.js';

/** An instrument's range, limits and format, with the defaults filled in. */
export type Settings = Measurement & { min: number; max: number; decimals: number };

const NAMES = Object.keys(measurement) as (keyof Measurement)[];

/** What an instrument gives, and for the rest what its tag does. */
export function inherit(own: Measurement, tag: TagSpec | undefined): Measurement {
  const usable = tag?.fault ? undefined : tag;
  const given = Object.fromEntries(
    NAMES.map((name) => [name, own[name] ?? usable?.[name]]),
  ) as Measurement;
  return { ...given, min: given.min ?? 0, max: given.max ?? 100 };
}

export function settingsOf(given: Measurement): Settings {
  const { min = 0, max = 100 } = given;
  const span = Math.abs(max - min);
  // An empty range is reported and shows no value, but still needs a face.
  if (!span || span === Infinity) return { ...given, min: 0, max: 100, decimals: 0 };
  // Enough to tell hundredths of the range apart.
  const decimals = span > 100 ? 0 : Math.min(20, Math.max(1, 2 - Math.floor(Math.log10(span))));
  return { ...given, min, max, decimals: given.decimals ?? decimals };
}
