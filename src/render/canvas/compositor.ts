import { area, type Box, contains, intersects, isEmpty, union } from '../../nodes/box.js';
import type { Context } from './drawing.js';
import { Grid } from './grid.js';
import type { Layer } from './layers.js';

/** Painting this many extra layers is still quicker than clearing and painting the whole canvas. */
const EXTRA_PAINTS = 32;

/** A rectangle to repaint, and the layers that show in it. */
type Patch = readonly [Box, readonly Layer[]];

/** Keeps a canvas equal to its stack of layers, by repainting only the rectangles that changed. */
export class Compositor {
  #layers: readonly Layer[] = [];
  #replaced: readonly Layer[] = [];
  #grid = new Grid<Layer>();
  readonly #changed = new Set<Layer>();
  #repaintsAll = true;
  #isBlank = false;

  /** Replaces the layers, which are listed from bottom to top. Call `paint` afterwards. */
  setLayers(layers: readonly Layer[]): void {
    this.#replaced = this.#layers;
    this.#layers = layers;
    this.#grid = new Grid();
    this.#changed.clear();
    this.#repaintsAll = true;
    layers.forEach((layer, order) => {
      layer.order = order;
      this.#grid.add(layer);
    });
  }

  /** Records that the canvas is blank, so that the next paint does not clear it again. */
  canvasCleared(): void {
    this.#isBlank = true;
  }

  layerChanged(layer: Layer): void {
    this.#changed.add(layer);
  }

  paint(context: Context, canvas: Box): void {
    const damage = this.#takeDamage();
    const patches = !this.#repaintsAll && this.#patchesFor(damage, canvas);
    for (const [patch, layers] of patches || [[canvas, this.#layers]]) {
      const { left, top, right, bottom } = patch;
      context.resetTransform();
      if (!this.#isBlank) context.clearRect(left, top, right - left, bottom - top);
      for (const layer of layers) if (!isEmpty(layer.box)) layer.paint(context, patch);
    }
    this.#repaintsAll = false;
    this.#isBlank = false;
    // The old layers are disposed of last, so that the new ones can reuse their bitmaps.
    for (const layer of this.#replaced) layer.dispose();
    this.#replaced = [];
  }

  dispose(): void {
    for (const layer of this.#layers) layer.dispose();
  }

  /**
   * The boxes that the changed layers need repainted. Consecutive boxes that overlap, as those of one
   * widget do, are joined.
   */
  #takeDamage(): Box[] {
    const boxes: Box[] = [];
    for (const layer of this.#changed) {
      const before = layer.box;
      layer.refresh(boxes);
      if (layer.box !== before) this.#grid.move(layer, before);
    }
    this.#changed.clear();
    const damage: Box[] = [];
    for (let box of boxes) {
      while (damage.length && intersects(damage.at(-1)!, box)) box = union(damage.pop()!, box);
      if (!isEmpty(box)) damage.push(box);
    }
    return damage;
  }

  /**
   * Grows each damaged box until every layer that it touches can be repainted inside it. Patches may
   * overlap, since each is cleared and painted in full. Returns `undefined` if a full repaint is less
   * work.
   */
  #patchesFor(damage: readonly Box[], canvas: Box): Patch[] | undefined {
    const patches: Patch[] = [];
    let pixelBudget = area(canvas);
    let paintBudget = EXTRA_PAINTS + 2 * this.#layers.length;
    for (let patch of damage) {
      if (patches.length && contains(patches.at(-1)![0], patch)) continue;
      let layers: Layer[];
      let before;
      do {
        before = patch;
        layers = this.#grid.within(patch);
        for (const layer of layers) patch = layer.enclose(patch);
      } while (before !== patch);
      pixelBudget -= area(patch);
      paintBudget -= layers.length;
      if (pixelBudget < 0 || paintBudget < 0) return undefined;
      if (layers.length > 1) layers.sort((a, b) => a.order - b.order);
      patches.push([patch, layers]);
    }
    return patches;
  }
}
