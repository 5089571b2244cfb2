import { type Box, intersection } from '../../nodes/box.js';
import { prepare } from './context.js';
import type { Context } from './drawing.js';

/** A painted picture, shared by all nodes that look the same. */
export interface Bitmap {
  readonly key: string;
  readonly canvas: HTMLCanvasElement;
  users: number;
}

/** Bitmaps out of use are kept up to these limits, so that a state that comes back costs nothing. */
const MOST_SPARE = 32;
const MOST_SPARE_PIXELS = 4e6;

const bitmaps = new Map<string, Bitmap>();
const spare = new Set<Bitmap>();
const lossListeners = new Set<() => void>();
let sparePixels = 0;

const pixels = ({ canvas }: Bitmap) => canvas.width * canvas.height;

export function paintedCanvas(
  width: number,
  height: number,
  paint: (context: Context) => void,
): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.addEventListener('contextrestored', losePixels);
  paint(prepare(canvas, width, height));
  return canvas;
}

/** Copies the part of a bitmap that lies in `area`. The whole bitmap covers `place`. */
export function copyBitmap(
  context: Context,
  bitmap: CanvasImageSource,
  place: Box,
  area: Box,
): void {
  const { left, top, right, bottom } = intersection(place, area);
  const width = right - left;
  const height = bottom - top;
  context.drawImage(
    bitmap,
    left - place.left,
    top - place.top,
    width,
    height,
    left,
    top,
    width,
    height,
  );
}

export function acquireBitmap(
  key: string,
  [width, height]: readonly [number, number],
  paint: (context: Context) => void,
): Bitmap {
  let bitmap = bitmaps.get(key);
  if (!bitmap) {
    const canvas = paintedCanvas(width, height, paint);
    bitmap = { key, canvas, users: 0 };
    bitmaps.set(key, bitmap);
  }
  if (spare.delete(bitmap)) sparePixels -= pixels(bitmap);
  bitmap.users++;
  return bitmap;
}

export function releaseBitmap(bitmap: Bitmap | undefined): void {
  if (!bitmap || --bitmap.users || bitmaps.get(bitmap.key) !== bitmap) return;
  spare.add(bitmap);
  sparePixels += pixels(bitmap);
  for (const oldest of spare) {
    if (spare.size <= MOST_SPARE && sparePixels <= MOST_SPARE_PIXELS) break;
    spare.delete(oldest);
    sparePixels -= pixels(oldest);
    bitmaps.delete(oldest.key);
  }
}

export function onPixelsLost(listener: () => void): void {
  lossListeners.add(listener);
}

/** The browser threw away one canvas's pixels, and then has usually done so for all. */
export function losePixels(): void {
  bitmaps.clear();
  spare.clear();
  sparePixels = 0;
  for (const listener of lossListeners) listener();
}
