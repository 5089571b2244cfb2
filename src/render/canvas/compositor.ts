import { type Box, contains, intersects, isEmpty, union } from '../../nodes/box.js';
import type { Context } from './drawing.js';
import { Grid } from './grid.js';
import type { Layer } from './layers.js';

/** Once more layers than this, and than a share of all, have changed, it is quicker to paint all. */
const MANY = 64;
const MANY_SHARE = 0.25;

/** Keeps a canvas equal to its stack of layers, by repainting only the rectangles that changed. */
export class Compositor {
  #layers: readonly Layer[] = [];
  #replaced: Layer[] = [];
  #grid = new Grid<Layer>();
  readonly #changed = new Set<Layer>();
  #whole = true;

  /** Takes a new stack, from bottom to top. */
  setLayers(layers: readonly Layer[]): void {
    this.#replaced = this.#replaced.concat(this.#layers);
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
    const damage: Box[] = [];
    for (const layer of this.#changed) {
      const before = layer.box;
      layer.refresh();
      this.#grid.move(layer, before);
      if (intersects(before, layer.box)) damage.push(union(before, layer.box));
      else damage.push(before, layer.box);
    }
    if (this.#whole || this.#changed.size > Math.max(MANY, MANY_SHARE * this.#layers.length)) {
      repaint(context, canvas, this.#layers);
    } else {
      for (const area of this.#areasCovering(damage)) {
        repaint(
          context,
          area,
          [...this.#grid.within(area)].sort((a, b) => a.order - b.order),
        );
      }
    }
    this.#whole = false;
    this.#changed.clear();
    // Only now, so that the new layers could take over their bitmaps.
    for (const layer of this.#replaced.splice(0)) layer.dispose();
  }

  dispose(): void {
    for (const layer of [...this.#replaced, ...this.#layers]) layer.dispose();
  }

  /** Grows damaged boxes until each wholly holds every indivisible layer that it touches. */
  #areasCovering(damage: readonly Box[]): Box[] {
    let areas: Box[] = [];
    for (let area of damage) {
      if (isEmpty(area) || areas.some((other) => contains(other, area))) continue;
      for (let before; before !== area;) {
        before = area;
        for (const layer of this.#grid.within(area)) {
          if (!layer.divisible && !contains(area, layer.box)) area = union(area, layer.box);
        }
      }
      // Areas that overlap do no harm, since each is cleared and painted in full.
      areas = areas.filter((other) => !contains(area, other));
      areas.push(area);
    }
    return areas;
  }
}

function repaint(context: Context, area: Box, layers: readonly Layer[]): void {
  context.clearRect(area.left, area.top, area.right - area.left, area.bottom - area.top);
  for (const layer of layers) if (!isEmpty(layer.box)) layer.paint(context, area);
}
