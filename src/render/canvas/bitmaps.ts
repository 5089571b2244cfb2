import { type Box, contains, intersection, intersects, isEmpty } from '../../nodes/box.js';
import { prepare } from './context.js';
import type { Context } from './drawing.js';

/** A painted picture, shared by all nodes that look the same. */
export interface Bitmap {
  readonly key: string;
  /** None if the picture has no area. */
  readonly image: ImageBitmap | undefined;
  users: number;
}

/** Unused bitmaps are kept up to these limits, so that a state that comes back is not painted again. */
const MOST_SPARE = 32;
const MOST_SPARE_PIXELS = 4e6;

const bitmaps = new Map<string, Bitmap>();
const spare = new Set<Bitmap>();
const lossListeners = new Set<() => void>();
let sparePixels = 0;
let scratch: OffscreenCanvas | undefined;

const pixels = ({ image }: Bitmap) => (image ? image.width * image.height : 0);

/** Paints an image. All are painted on one canvas, since each new one costs time and font caches. */
export function paintImage(
  width: number,
  height: number,
  paint: (context: Context) => void,
): ImageBitmap | undefined {
  if (!(width > 0 && height > 0)) return undefined;
  if (!scratch) {
    scratch = new OffscreenCanvas(width, height);
    scratch.addEventListener('contextrestored', losePixels);
  }
  paint(prepare(scratch, width, height));
  return scratch.transferToImageBitmap();
}

/** Copies the part of an image that lies in `area`. The whole image covers `place`. */
export function copyImage(
  context: Context,
  image: ImageBitmap | undefined,
  place: Box,
  area: Box,
): void {
  if (!image || isEmpty(area) || !intersects(place, area)) return;
  if (contains(area, place)) return context.drawImage(image, place.left, place.top);
  const { left, top, right, bottom } = intersection(place, area);
  const width = right - left;
  const height = bottom - top;
  context.drawImage(
    image,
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
    bitmap = { key, image: paintImage(width, height, paint), users: 0 };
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

/** Called when the browser has lost a canvas's pixels, as after a GPU reset. It has then usually lost those of all canvases. */
export function losePixels(): void {
  bitmaps.clear();
  spare.clear();
  sparePixels = 0;
  for (const listener of lossListeners) listener();
}
