import type { Box } from '../../nodes/box.js';
import { resolveMix } from './color-mix.js';
import type { Context, Theme } from './drawing.js';
import { gradientOf } from './gradients.js';

const GRADIENT = /^(linear|radial|conic)-gradient\((.+)\)$/is;

/** A colour, or a gradient that is yet to be laid over a shape's box. */
export type Paint = string | ((context: Context, box: Box) => CanvasGradient);

/** Gives nothing for a colour or a gradient that is written wrongly. */
export function paintOf(css: string, theme: Theme): Paint | undefined {
  const [, kind, inside] = GRADIENT.exec(css) ?? [];
  return kind ? gradientOf(kind, inside!, theme) : resolveMix(css, theme);
}

export const styleOf = (paint: Paint, context: Context, box: Box): string | CanvasGradient =>
  typeof paint === 'string' ? paint : paint(context, box);
