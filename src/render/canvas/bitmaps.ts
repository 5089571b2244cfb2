import { prepare } from './context.js';
import type { Context } from './drawing.js';

/** A painted face, shared by all that look the same. */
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

export function acquireBitmap(
  key: string,
  [width, height]: readonly [number, number],
  paint: (context: Context) => void,
): Bitmap {
  let bitmap = bitmaps.get(key);
  if (!bitmap) {
    const canvas = document.createElement('canvas');
    canvas.addEventListener('contextrestored', losePixels);
    paint(prepare(canvas, width, height));
    bitmaps.set(key, (bitmap = { key, canvas, users: 0 }));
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
