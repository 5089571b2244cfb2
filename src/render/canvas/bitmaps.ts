import { type Box, contains, intersection, intersects, isEmpty } from '../../nodes/box.js';
import { prepare } from './context.js';
import type { Context } from './drawing.js';

/** A painted picture, shared by all nodes that look the same. */
export interface Bitmap {
  readonly key: string;
  /** Undefined if the picture has no area. */
  readonly image: ImageBitmap | undefined;
  users: number;
}

/** Unused bitmaps are kept up to these limits, so that a state that comes back is not painted again. */
const MAX_UNUSED = 32;
const MAX_UNUSED_PIXELS = 4e6;

const bitmaps = new Map<string, Bitmap>();
const unused = new Set<Bitmap>();
const lossListeners = new Set<() => void>();
let unusedPixels = 0;
let scratch: OffscreenCanvas | undefined;

const pixels = ({ image }: Bitmap) => (image ? image.width * image.height : 0);

/** Paints an image. All images are painted on one canvas, because each new canvas costs time and font caches. */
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

/** Copies the part of an image that lies in `area`. The whole image covers `imageBox`. */
export function copyImage(
  context: Context,
  image: ImageBitmap | undefined,
  imageBox: Box,
  area: Box,
): void {
  if (!image || isEmpty(area) || !intersects(imageBox, area)) return;
  if (contains(area, imageBox)) return context.drawImage(image, imageBox.left, imageBox.top);
  const { left, top, right, bottom } = intersection(imageBox, area);
  const width = right - left;
  const height = bottom - top;
  context.drawImage(
    image,
    left - imageBox.left,
    top - imageBox.top,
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
  if (unused.delete(bitmap)) unusedPixels -= pixels(bitmap);
  bitmap.users++;
  return bitmap;
}

export function releaseBitmap(bitmap: Bitmap | undefined): void {
  if (!bitmap) return;
  bitmap.users--;
  if (bitmap.users || bitmaps.get(bitmap.key) !== bitmap) return;
  unused.add(bitmap);
  unusedPixels += pixels(bitmap);
  for (const oldest of unused) {
    if (unused.size <= MAX_UNUSED && unusedPixels <= MAX_UNUSED_PIXELS) break;
    unused.delete(oldest);
    unusedPixels -= pixels(oldest);
    bitmaps.delete(oldest.key);
  }
}

export function onPixelsLost(listener: () => void): void {
  lossListeners.add(listener);
}

/**
 * Called when the browser has lost a canvas's pixels, as after a GPU reset. Usually all canvases are
 * then blank.
 */
export function losePixels(): void {
  bitmaps.clear();
  unused.clear();
  unusedPixels = 0;
  for (const listener of lossListeners) listener();
}
