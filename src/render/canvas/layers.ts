import { area, type Box, contains, EMPTY, intersects, isEmpty, union } from '../../nodes/box.js';
import { acquireBitmap, type Bitmap, copyImage, releaseBitmap } from './bitmaps.js';
import type { Context } from './drawing.js';
import type { Item, Sprite } from './item.js';

/** The unit of repainting. */
export interface Layer {
  /** The layer's position in paint order. */
  order: number;
  box: Box;
  /** True if the layer is a bitmap of several items, which are all painted again when one item changes. */
  readonly cached: boolean;
  /** Applies a change in the layer's content, and adds the boxes that need repainting to `damage`. */
  refresh(damage: Box[]): void;
  /**
   * Grows an area until this layer can be repainted inside it. Only a bitmap can be repainted in part,
   * because a clipped curve is anti-aliased a little differently, and would leave seams.
   */
  enclose(area: Box): Box;
  /** Paints at least the part of the layer that lies in an area. */
  paint(context: Context, area: Box): void;
  dispose(): void;
}

/** Returns `area`, or the box around both boxes if `area` covers only some of `part`. */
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
  #isUpToDate = false;

  constructor(readonly items: readonly Item[]) {
    for (const item of items) item.layer = this;
    this.box = boxAround(items);
  }

  refresh(damage: Box[]): void {
    const before = this.box;
    this.box = boxAround(this.items);
    this.#isUpToDate = false;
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
    if (this.#bitmap && this.#isUpToDate) return this.#bitmap.image;
    const { left, top, right, bottom } = this.box;
    const size = [right - left, bottom - top] as const;
    const visible = this.items.filter((item) => !isEmpty(item.box));
    const key = `${size.join()}${visible.map((item) => item.key(left, top)).join()}`;
    const bitmap = acquireBitmap(key, size, (context) => {
      for (const item of visible) item.paint(context, left, top);
    });
    releaseBitmap(this.#bitmap);
    this.#bitmap = bitmap;
    this.#isUpToDate = true;
    return bitmap.image;
  }
}

/** The most items in one bitmap, all of which are painted again when one changes. */
const MAX_ITEMS_PER_BITMAP = 64;
/**
 * In device pixels. A larger item is always cached. Otherwise any repaint that touched the item would
 * include all of it.
 */
const LARGE_AREA = 160 * 160;
/** The total area of bitmaps, as a multiple of the canvas's area. Further items are painted directly. */
const BITMAP_BUDGET = 6;

/** Groups items, in paint order, into layers. Unchanging siblings that are close together share a layer. */
export function groupIntoLayers(items: readonly Item[], canvas: Box): Layer[] {
  let budget = BITMAP_BUDGET * area(canvas);
  return runsOf(items).flatMap((run): Layer[] => {
    const customLayer = run[0]!.representation?.createLayer?.(run[0]!);
    if (customLayer) return [customLayer];
    const size = area(boxAround(run));
    const costly = (item: Item) => !item.isDynamic && item.representation?.costly;
    const worthwhile =
      !run[0]?.changesOften && (size > LARGE_AREA || run.length > 2 || run.some(costly));
    if (!worthwhile || size > budget) return run.map((item) => new DirectLayer(item));
    budget -= size;
    return [new CachedLayer(run)];
  });
}

function runsOf(items: readonly Item[]): Item[][] {
  const runs: Item[][] = [];
  let currentRun: Item[] | undefined;
  let bounds = EMPTY;
  for (const item of items) {
    const needsOwnLayer = item.changesOften || item.isDynamic || item.representation?.createLayer;
    const joined = union(bounds, item.box);
    const near = area(joined) <= 1.5 * (area(bounds) + area(item.box));
    if (
      currentRun &&
      !needsOwnLayer &&
      near &&
      currentRun[0]?.parent === item.parent &&
      currentRun.length < MAX_ITEMS_PER_BITMAP
    ) {
      currentRun.push(item);
      bounds = joined;
    } else {
      runs.push([item]);
      currentRun = needsOwnLayer ? undefined : runs.at(-1);
      bounds = item.box;
    }
  }
  return runs;
}

const boxAround = (items: readonly Item[]) =>
  items.reduce((all, item) => union(all, item.box), EMPTY);
