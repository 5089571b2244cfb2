import { area, type Box } from '../../nodes/box.js';
import { type Bitmap, paintImage, releaseBitmap } from '../../render/canvas/bitmaps.js';
import type { Context } from '../../render/canvas/drawing.js';

/** A picture of a pointer or a text. Its box is in device pixels from the instrument's origin. */
export interface Picture {
  readonly image: ImageBitmap | undefined;
  readonly box: Box;
}

/** Copying a picture is quicker than painting it, but is worth its memory only among many equal instruments. */
const FEWEST_USERS = 8;
/** For one kind of instrument in one condition. Numbers with many digits seldom come again. */
const MOST_PICTURES = 2048;
/** For all together: 48 MB. Past this, pointers and texts are painted each time. */
const MOST_PIXELS = 12 * 1024 * 1024;

/** By the static picture that they go with, and then by the pointer's place or the text. */
const pictures = new WeakMap<Bitmap, Map<number | string, Picture>>();
let pixels = 0;

export const findPicture = (background: Bitmap, key: number | string): Picture | undefined =>
  pictures.get(background)?.get(key);

/** Paints a picture for all users of a static picture, if that is worthwhile. `paint` gets the box's corner as its origin. */
export function addPicture(
  background: Bitmap,
  key: number | string,
  box: Box,
  paint: (context: Context) => void,
): Picture | undefined {
  if (background.users < FEWEST_USERS || pixels + area(box) > MOST_PIXELS) return undefined;
  const known = pictures.get(background) ?? new Map<number | string, Picture>();
  if (known.size >= MOST_PICTURES) return undefined;
  const picture = { image: paintImage(box.right - box.left, box.bottom - box.top, paint), box };
  pictures.set(background, known.set(key, picture));
  pixels += area(box);
  return picture;
}

/** Lets go of a static picture. The pictures that go with it are dropped with its last user. */
export function releasePictures(background: Bitmap | undefined): void {
  releaseBitmap(background);
  if (!background || background.users) return;
  for (const { box } of pictures.get(background)?.values() ?? []) pixels -= area(box);
  pictures.delete(background);
}
