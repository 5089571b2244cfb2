import type { Context } from './drawing.js';

/** Clears a canvas to a size, and gives it the settings under which all text is measured and drawn. */
export function prepare(
  canvas: HTMLCanvasElement | OffscreenCanvas,
  width: number,
  height: number,
): Context {
  canvas.width = width;
  canvas.height = height;
  const context = canvas.getContext('2d') as Context;
  // Widths then scale with the font size, and a digit's does not depend on its neighbours.
  context.textRendering = 'geometricPrecision';
  context.fontKerning = 'none';
  // On a right-to-left page, -5 would otherwise read 5-.
  context.direction = 'ltr';
  context.miterLimit = 4;
  context.save();
  return context;
}

/** Restores the settings that `prepare` made. */
export function resetState(context: Context): void {
  context.restore();
  context.save();
}
