import { splitOutsideBrackets } from '../../core/css-text.js';
import type { Theme } from './drawing.js';

const MIX = /^color-mix\(in oklab, (.+) ([\d.]+%)\)$/s;

/**
 * Resolves a CSS colour. An animated `color-mix()` is different in every frame, so only its two
 * colours are resolved, and the canvas mixes them.
 */
export function resolveMix(css: string, theme: Theme): string | undefined {
  const [, colors = '', percentage] = MIX.exec(css) ?? [];
  if (!percentage) return theme.color(css);
  const parts = splitOutsideBrackets(colors, /,/);
  if (parts.length !== 2 || parts[0]!.endsWith('%')) return theme.color(css);
  const [from, to] = parts.map((part) => resolveMix(part, theme));
  return from && to && `color-mix(in oklab, ${from}, ${to} ${percentage})`;
}
