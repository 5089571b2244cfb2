import { area, type Box, contains, intersects, isEmpty, union } from '../../nodes/box.js';
import type { Context } from './drawing.js';
import { Grid } from './grid.js';
import type { Layer } from './layers.js';

/** So many more layers are quicker to paint than a whole canvas is to clear. */
const FEW = 32;

/** A rectangle to repaint, and the layers that show in it. */
type Patch = readonly [Box, readonly Layer[]];

/** Keeps a canvas equal to its stack of layers, by repainting only the rectangles that changed. */
export class Compositor {
  #layers: readonly Layer[] = [];
  #replaced: readonly Layer[] = [];
  #grid = new Grid<Layer>();
  readonly #changed = new Set<Layer>();
  #whole = true;

  /** Takes a new stack, from bottom to top. `paint` must follow. */
  setLayers(layers: readonly Layer[]): void {
    this.#replaced = this.#layers;
    this.#layers = layers;
    this.#grid = new Grid();
    this.#changed.clear();
    this.#whole = true;
    layers.forEach((layer, order) => {
      layer.order = order;
      this.#grid.add(layer);
    });
  }

  layerChanged(layer: Layer): void {
    this.#changed.add(layer);
  }

  paint(context: Context, canvas: Box): void {
    const damage = this.#takeDamage();
    const patches = !this.#whole && this.#patchesFor(damage, canvas);
    for (const [patch, layers] of patches || [[canvas, this.#layers]]) {
      context.resetTransform();
      context.clearRect(patch.left, patch.top, patch.right - patch.left, patch.bottom - patch.top);
      for (const layer of layers) if (!isEmpty(layer.box)) layer.paint(context, patch);
    }
    this.#whole = false;
    // Only now, so that the new layers could take over their bitmaps.
    for (const layer of this.#replaced) layer.dispose();
    this.#replaced = [];
  }

  dispose(): void {
    for (const layer of this.#layers) layer.dispose();
  }

  /** Where the changed layers were and are. Those of one widget come in a row, and are joined. */
  #takeDamage(): Box[] {
    const damage: Box[] = [];
    const add = (box: Box) => {
      while (damage.length && intersects(damage.at(-1)!, box)) box = union(damage.pop()!, box);
      if (!isEmpty(box)) damage.push(box);
    };
    for (const layer of this.#changed) {
      const before = layer.box;
      layer.refresh();
      this.#grid.move(layer, before);
      add(before);
      add(layer.box);
    }
    this.#changed.clear();
    return damage;
  }

  /**
   * Grows damaged boxes until each wholly holds every indivisible layer that it touches. They may
   * overlap, since each is cleared and painted in full. Gives nothing if painting all is less work.
   */
  #patchesFor(damage: readonly Box[], canvas: Box): Patch[] | undefined {
    const patches: Patch[] = [];
    let [pixels, paints] = [area(canvas), FEW + this.#layers.length];
    for (let patch of damage) {
      if (patches.length && contains(patches.at(-1)![0], patch)) continue;
      let layers: Layer[];
      let before;
      do {
        layers = this.#grid.within((before = patch));
        for (const { divisible, box } of layers) {
          if (!divisible && !contains(patch, box)) patch = union(patch, box);
        }
      } while (before !== patch);
      if ((pixels -= area(patch)) < 0 || (paints -= layers.length) < 0) return undefined;
      patches.push([patch, layers.sort((a, b) => a.order - b.order)]);
    }
    return patches;
  }
}
