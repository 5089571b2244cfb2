import { area, type Box, contains, EMPTY, intersects, isEmpty, union } from '../../nodes/box.js';
import { acquireBitmap, type Bitmap, copyImage, releaseBitmap } from './bitmaps.js';
import type { Context } from './drawing.js';
import type { Item, Sprite } from './item.js';

/** The unit of repainting. */
export interface Layer {
  /** Its position in paint order. */
  order: number;
  box: Box;
  /** True if it is a bitmap of several items, all of which are painted again when one changes. */
  readonly cached: boolean;
  /** Takes up a change in what it holds, and adds the boxes that now need repainting to `damage`. */
  refresh(damage: Box[]): void;
  /**
   * Grows an area until this layer can be repainted in it. Only a bitmap can be repainted in part:
   * a curve that is cut by a clip is smoothed a little differently, and would leave seams.
   */
  enclose(area: Box): Box;
  /** Paints at least the part of it that lies in an area. */
  paint(context: Context, area: Box): void;
  dispose(): void;
}

/** The area itself or, if it cuts through `part`, the box around both. */
export const including = (area: Box, part: Box): Box =>
  intersects(area, part) && !contains(area, part) ? union(area, part) : area;

/** Paints one sprite directly, with no cache. */
export class DirectLayer implements Layer {
  order = 0;
  box: Box;
  readonly cached = false;

  constructor(readonly sprite: Sprite) {
    sprite.layer = this;
    this.box = sprite.box;
  }

  refresh(damage: Box[]): void {
    damage.push(this.box, this.sprite.box);
    this.box = this.sprite.box;
  }

  enclose(area: Box): Box {
    return including(area, this.box);
  }

  paint(context: Context): void {
    this.sprite.paint(context, 0, 0);
  }

  dispose(): void {}
}

/** Copies a sequence of unchanging items from one bitmap. */
class CachedLayer implements Layer {
  order = 0;
  box: Box;
  readonly cached = true;
  #bitmap: Bitmap | undefined;
  #current = false;

  constructor(readonly items: readonly Item[]) {
    for (const item of items) item.layer = this;
    this.box = boxAround(items);
  }

  refresh(damage: Box[]): void {
    const before = this.box;
    this.box = boxAround(this.items);
    this.#current = false;
    damage.push(before, this.box);
  }

  enclose(area: Box): Box {
    return area;
  }

  paint(context: Context, within: Box): void {
    context.resetTransform();
    context.globalAlpha = 1;
    copyImage(context, this.#image(), this.box, within);
  }

  dispose(): void {
    releaseBitmap(this.#bitmap);
    this.#bitmap = undefined;
  }

  #image(): ImageBitmap | undefined {
    if (this.#bitmap && this.#current) return this.#bitmap.image;
    const { left, top, right, bottom } = this.box;
    const size = [right - left, bottom - top] as const;
    const visible = this.items.filter((item) => !isEmpty(item.box));
    const key = `${size.join()}${visible.map((item) => item.key(left, top)).join()}`;
    const bitmap = acquireBitmap(key, size, (context) => {
      for (const item of visible) item.paint(context, left, top);
    });
    releaseBitmap(this.#bitmap);
    this.#bitmap = bitmap;
    this.#current = true;
    return bitmap.image;
  }
}

/** The most items in one bitmap, all of which are painted again when one changes. */
const LONGEST_RUN = 64;
/** An area in device pixels. A larger item is always cached, since any repaint that touched it would otherwise include all of it. */
const LARGE = 160 * 160;
/** Bitmaps may cover the canvas this many times over. The rest is painted directly. */
const BITMAP_BUDGET = 6;

/** Sorts items, given in paint order, into layers: unchanging siblings that are close together share one. */
export function groupIntoLayers(items: readonly Item[], canvas: Box): Layer[] {
  let budget = BITMAP_BUDGET * area(canvas);
  return runsOf(items).flatMap((run): Layer[] => {
    const own = run[0]!.representation?.createLayer?.(run[0]!);
    if (own) return [own];
    const size = area(boxAround(run));
    const costly = (item: Item) => !item.driven && item.representation?.costly;
    const worthwhile =
      !run[0]?.changesOften && (size > LARGE || run.length > 2 || run.some(costly));
    if (!worthwhile || size > budget) return run.map((item) => new DirectLayer(item));
    budget -= size;
    return [new CachedLayer(run)];
  });
}

function runsOf(items: readonly Item[]): Item[][] {
  const runs: Item[][] = [];
  let open: Item[] | undefined;
  let bounds = EMPTY;
  for (const item of items) {
    const alone = item.changesOften || item.driven || item.representation?.createLayer;
    const joined = union(bounds, item.box);
    const near = area(joined) <= 1.5 * (area(bounds) + area(item.box));
    if (open && !alone && near && open[0]?.parent === item.parent && open.length < LONGEST_RUN) {
      open.push(item);
      bounds = joined;
    } else {
      runs.push([item]);
      open = alone ? undefined : runs.at(-1);
      bounds = item.box;
    }
  }
  return runs;
}

const boxAround = (items: readonly Item[]) =>
  items.reduce((all, item) => union(all, item.box), EMPTY);
