import { formatNumber } from '../../i18n/format-number.js';
import { chooseStep, multiples } from '../../nodes/ticks.js';
import { widthOf } from '../../kit/instrument/text-layout.js';
import { FONT_SIZE, type Picture, type PlotLook } from './picture.js';

export function ticksOf(
  picture: Picture,
  look: PlotLook,
  index: number,
): { share: number; label: string }[] {
  const { min, max, states } = picture.axes[index]!;
  const { lang, height } = look;
  const { step } = chooseStep(min, max);
  const all =
    states?.map((label, value) => ({ value, label })) ??
    multiples(min, max, step).map((value) => ({
      value,
      label: formatNumber(value, step >= 2500 ? 'compact' : 'plain', lang),
    }));
  const stride = Math.ceil((1.7 * FONT_SIZE * all.length) / Math.max(1, height - 30));
  return all
    .filter((_, i) => i % stride === 0)
    .map(({ value, label }) => ({ share: (value - min) / (max - min), label }));
}

/** The unit, and with several axes the numbers of the pens that are read against this one. */
export function headingOf(picture: Picture, index: number): string {
  const { axes, lines } = picture;
  const { unit, lines: own } = axes[index]!;
  const alike = axes.filter((axis) => axis.unit === unit).length > 1;
  const numbers = own.map((line) => lines.indexOf(line) + 1).join();
  return alike ? `${unit} (${numbers})`.trim() : unit;
}

export function axisWidth(picture: Picture, look: PlotLook, index: number): number {
  const texts = [
    headingOf(picture, index),
    ...ticksOf(picture, look, index).map(({ label }) => label),
  ];
  return 9 + FONT_SIZE * Math.min(8, Math.max(1.5, ...texts.map(widthOf)));
}
