import type { Box } from '../../nodes/box.js';
import { resolveMix } from './color-mix.js';
import type { Context, Theme } from './drawing.js';
import { gradientOf } from './gradients.js';

const GRADIENT = /^(linear|radial|conic)-gradient\((.+)\)$/is;

/** A colour, or a function that creates a gradient for a shape's box. */
export type Paint = string | ((context: Context, box: Box) => CanvasGradient);

/** Returns `undefined` for an invalid colour or gradient. */
export function paintOf(css: string, theme: Theme): Paint | undefined {
  const [, kind, argumentText] = GRADIENT.exec(css) ?? [];
  return kind ? gradientOf(kind, argumentText!, theme) : resolveMix(css, theme);
}

export const styleOf = (paint: Paint, context: Context, box: Box): string | CanvasGradient =>
  typeof paint === 'string' ? paint : paint(context, box);
