import { axisTicks } from '../../kit/chart/value-axis.js';
import { clamp } from '../../kit/geometry.js';
import { widthOf } from '../../kit/instrument/text-layout.js';
import { FONT_SIZE, type PlotContent, type PlotStyle } from './plot-content.js';

export function ticksOf(
  content: PlotContent,
  style: PlotStyle,
  index: number,
): { fraction: number; label: string }[] {
  const { min, max, states, time } = content.axes[index]!;
  const { lang, height } = style;
  const ticks =
    states?.map((label, value) => ({ value, label })) ?? axisTicks({ min, max, time }, lang);
  const stride = Math.ceil((1.7 * FONT_SIZE * ticks.length) / Math.max(1, height - 30));
  return ticks
    .filter((_, i) => i % stride === 0)
    .map(({ value, label }) => ({ fraction: (value - min) / (max - min), label }));
}

/** The unit of an axis. If several axes have the same unit, the numbers of the axis's pens are added. */
export function headingOf(content: PlotContent, index: number): string {
  const { axes, lines } = content;
  const { unit, lines: axisLines } = axes[index]!;
  const sharesUnit = axes.filter((axis) => axis.unit === unit).length > 1;
  const numbers = axisLines.map((line) => lines.indexOf(line) + 1).join();
  return sharesUnit ? `${unit} (${numbers})`.trim() : unit;
}

export function axisWidth(content: PlotContent, style: PlotStyle, index: number): number {
  const texts = [
    headingOf(content, index),
    ...ticksOf(content, style, index).map(({ label }) => label),
  ];
  return 9 + FONT_SIZE * clamp(Math.max(...texts.map(widthOf)), 1.5, 8);
}
