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

/** Copying a picture is quicker than painting it, but is worth its memory only among many equal instruments. */
const FEWEST_USERS = 8;
/** For one kind of instrument in one condition. Numbers with many digits seldom come again. */
const MOST_PICTURES = 2048;
/** For all together: 48 MB. Past this, pointers and texts are painted each time. */
const MOST_PIXELS = 12 * 1024 * 1024;

const byBackground = new WeakMap<Bitmap, SharedPictures>();
let pixels = 0;

/** The pictures that equal instruments in one condition share: the static background, pointers and texts. */
export class SharedPictures {
  /** For each stretch of the scale, the pixels that a move of the pointer within that stretch changes. */
  readonly sweptBoxes: Box[] = [];
  /** By the pointer's step, or by the text. */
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
    const isFull = this.#pictures.size >= MOST_PICTURES || pixels + area(box) > MOST_PIXELS;
    if (isFull || this.#background.users < FEWEST_USERS) return undefined;
    const picture = { image: paintImage(box.right - box.left, box.bottom - box.top, paint), box };
    this.#pictures.set(key, picture);
    pixels += area(box);
    return picture;
  }

  /** The pointers and texts are dropped with the last user. */
  release(): void {
    releaseBitmap(this.#background);
    if (this.#background.users) return;
    for (const { box } of this.#pictures.values()) pixels -= area(box);
    this.#pictures.clear();
  }
}
