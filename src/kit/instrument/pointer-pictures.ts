import { area, type Box } from '../../nodes/box.js';
import { type Bitmap, paintedCanvas, releaseBitmap } from '../../render/canvas/bitmaps.js';
import type { Context } from '../../render/canvas/drawing.js';

/** Copying a pointer's picture is quicker than painting it, but pays for its memory only among many equal instruments. */
const FEWEST_USERS = 8;
/** For all pictures together: 32 MB. Past this, pointers are painted. */
const MOST_PIXELS = 8 * 1024 * 1024;

/** For each static picture, copies of it with the pointer at each place. */
const pictures = new WeakMap<Bitmap, Map<number, HTMLCanvasElement>>();
let pixels = 0;

/** The part `place` of a static picture with the pointer at `fraction`, if that is worth keeping. */
export function pointerPicture(
  background: Bitmap,
  fraction: number,
  place: Box,
  paint: (context: Context) => void,
): HTMLCanvasElement | undefined {
  let known = pictures.get(background);
  let picture = known?.get(fraction);
  if (picture || background.users < FEWEST_USERS || pixels + area(place) > MOST_PIXELS)
    return picture;
  if (!known) {
    known = new Map();
    pictures.set(background, known);
  }
  picture = paintedCanvas(place.right - place.left, place.bottom - place.top, paint);
  known.set(fraction, picture);
  pixels += area(place);
  return picture;
}

/** Lets go of a static picture. Its pointer pictures go with its last user. */
export function releasePictures(background: Bitmap | undefined): void {
  releaseBitmap(background);
  if (!background || background.users) return;
  for (const { width, height } of pictures.get(background)?.values() ?? [])
    pixels -= width * height;
  pictures.delete(background);
}
