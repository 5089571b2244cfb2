import { LIMITS } from '../../data/tags/tag-spec.js';
import { formatNumber } from '../../i18n/format-number.js';
import { chooseStep, multiples } from '../../nodes/ticks.js';
import type { Settings } from '../instrument/settings.js';

/** The range of an axis. An end that is not set on every pen is computed from the values in view, and is rounded outwards. */
export function axisRange(
  allSettings: readonly Settings[],
  valueLists: readonly (readonly (number | null)[])[],
): [number, number] {
  const { min, max } = allSettings[0]!;
  if (
    allSettings.every((each) => each.min === min && each.max === max) &&
    Number.isFinite(max - min)
  )
    return [min, max];
  let [low, high] = [Infinity, -Infinity];
  const include = (value: number | null | undefined) => {
    if (!Number.isFinite(value)) return;
    low = Math.min(low, value!);
    high = Math.max(high, value!);
  };
  const isLowFixed = allSettings.every(({ min }) => Number.isFinite(min));
  const isHighFixed = allSettings.every(({ max }) => Number.isFinite(max));
  for (const { min, max } of allSettings) [min, max].forEach(include);
  const fixedEnds = [low, high] as const;
  if (isLowFixed && isHighFixed) return [low, high];
  for (const values of valueLists) values.forEach(include);
  for (const settings of allSettings) for (const limit of LIMITS) include(settings[limit]);
  if (low > high) return [0, 1];
  if (isHighFixed && fixedEnds[1] > 0) include(0);
  if (isLowFixed) low = fixedEnds[0];
  if (isHighFixed) high = fixedEnds[1];
  if (high - low <= 1e-9 * Math.abs(low)) {
    const margin = Math.abs(low) / 10 || 1;
    [low, high] = [
      isLowFixed ? low : Math.min(low, high) - margin,
      isHighFixed ? high : Math.max(low, high) + margin,
    ];
  }
  const { step } = chooseStep(low, high, allSettings[0]!.time);
  return [
    isLowFixed ? low : Math.floor(low / step) * step,
    isHighFixed ? high : Math.ceil(high / step) * step,
  ];
}

/** The round values of an axis, with their labels. */
export function axisTicks(
  { min, max, time }: Pick<Settings, 'min' | 'max' | 'time'>,
  lang: string | undefined,
): { value: number; label: string }[] {
  const { step } = chooseStep(min, max, time);
  const style = step >= 2500 ? 'compact' : 'plain';
  return multiples(min, max, step).map((value) => ({
    value,
    label: time?.format(value, lang) ?? formatNumber(value, style, lang),
  }));
}
