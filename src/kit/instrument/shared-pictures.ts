import { area, type Box } from '../../nodes/box.js';
import {
  acquireBitmap,
  type Bitmap,
  paintImage,
  releaseBitmap,
} from '../../render/canvas/bitmaps.js';
import type { Context } from '../../render/canvas/drawing.js';

/** A picture of a pointer or a text. */
export interface Picture {
  readonly image: ImageBitmap | undefined;
  /** In device pixels from the instrument's origin. */
  readonly box: Box;
}

/**
 * Copying a picture is faster than painting, but is worth the memory only if many instruments share
 * the picture.
 */
const MIN_USERS = 8;
/** The limit for one kind of instrument in one condition. Numbers with many digits seldom repeat. */
const MAX_PICTURES = 2048;
/** The limit for all pictures together, 48 MB. Beyond this limit, pointers and texts are painted each time. */
const MAX_PIXELS = 12 * 1024 * 1024;

const byBackground = new WeakMap<Bitmap, SharedPictures>();
let totalPixels = 0;

/** The pictures that equal instruments in one condition share: the static background, pointers and texts. */
export class SharedPictures {
  /** For each section of the scale, the box that changes when the pointer moves within that section. */
  readonly sweptBoxes: Box[] = [];
  /** The key is the pointer's step, or the text. */
  readonly #pictures = new Map<number | string, Picture>();
  readonly #background: Bitmap;

  private constructor(background: Bitmap) {
    this.#background = background;
  }

  /** Each call must be paired with a call of `release`. */
  static acquire(...background: Parameters<typeof acquireBitmap>): SharedPictures {
    const bitmap = acquireBitmap(...background);
    if (!byBackground.has(bitmap)) byBackground.set(bitmap, new SharedPictures(bitmap));
    return byBackground.get(bitmap)!;
  }

  get background(): ImageBitmap | undefined {
    return this.#background.image;
  }

  find(key: number | string): Picture | undefined {
    return this.#pictures.get(key);
  }

  /** Paints a picture, if sharing it is worthwhile. The origin of `paint` is the box's corner. */
  add(key: number | string, box: Box, paint: (context: Context) => void): Picture | undefined {
    const isFull = this.#pictures.size >= MAX_PICTURES || totalPixels + area(box) > MAX_PIXELS;
    if (isFull || this.#background.users < MIN_USERS) return undefined;
    const picture = { image: paintImage(box.right - box.left, box.bottom - box.top, paint), box };
    this.#pictures.set(key, picture);
    totalPixels += area(box);
    return picture;
  }

  /** The pictures of pointers and texts are deleted when the last user releases them. */
  release(): void {
    releaseBitmap(this.#background);
    if (this.#background.users) return;
    for (const { box } of this.#pictures.values()) totalPixels -= area(box);
    this.#pictures.clear();
  }
}
