import type { Settings } from './settings.js';

/** A raw range this wide is taken to be in counts, and a narrower one, such as 4 to 20 mA, not. */
const FEWEST_COUNTS = 250;

const between = (value: number, a: number, b: number, toA: number, toB: number): number => {
  // Rounded to the size of the range, so that its ends are met exactly and zero is zero.
  const digits = 12 - Math.floor(Math.log10(Math.max(Math.abs(toA), Math.abs(toB))));
  const exact = toA + ((value - a) / (b - a)) * (toB - toA);
  return Number(exact.toFixed(Math.min(100, Math.max(0, digits))));
};

export const fromRaw = (raw: number, { rawMin, rawMax, min, max }: Settings): number =>
  between(raw, rawMin!, rawMax!, min!, max!);

/** The nearest raw value that is not beyond the write limits. */
export function toRaw(value: number, settings: Settings): number {
  const { rawMin = 0, rawMax = 1, min = 0, max = 1, writeMin, writeMax } = settings;
  const exact = between(value, min, max, rawMin, rawMax);
  const counts = Math.abs(rawMax - rawMin) >= FEWEST_COUNTS && !(rawMin % 1 || rawMax % 1);
  const decimals = settings.rawDecimals ?? (counts || settings.radix ? 0 : undefined);
  if (decimals === undefined) return exact;
  const nearest = Number(exact.toFixed(decimals));
  const result = fromRaw(nearest, settings);
  const within =
    result >= (writeMin ?? Math.min(min, max)) && result <= (writeMax ?? Math.max(min, max));
  const step = Math.sign(exact - nearest) / 10 ** decimals;
  return (within ? nearest : Number((nearest + step).toFixed(decimals))) + 0;
}
