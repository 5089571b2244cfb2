import type { Box } from '../../nodes/box.js';
import type { Context, Theme } from './drawing.js';

/** A colour, or a gradient that is yet to be laid over a shape's box. */
export type Paint = string | ((context: Context, box: Box) => CanvasGradient);

type Reader = (match: RegExpExecArray, theme: Theme) => Paint | undefined;

const readers = new Map<RegExp, Reader>();

/** Adds a form of fill and stroke, other than a plain colour. */
export function definePaint(pattern: RegExp, read: Reader): void {
  readers.set(pattern, read);
}

export function paintOf(css: string, theme: Theme): Paint | undefined {
  for (const [pattern, read] of readers) {
    const match = pattern.exec(css);
    if (match) return read(match, theme);
  }
  return theme.color(css);
}

export const styleOf = (paint: Paint, context: Context, box: Box): string | CanvasGradient =>
  typeof paint === 'string' ? paint : paint(context, box);
