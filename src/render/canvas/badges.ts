import type { Box } from '../../nodes/box.js';
import { stackingLevelOf } from '../../nodes/view-registry.js';
import { Badge } from './badge.js';
import type { Item } from './item.js';
import { DirectLayer, groupIntoLayers, type Layer } from './layers.js';
import { NodeTheme } from './node-theme.js';

/** Keeps a badge on each marked node of one scene. */
export class Badges {
  readonly #badges = new Map<Item, Badge>();

  constructor(readonly requestDraw: () => void) {}

  /** Adds, updates or removes a node's badge. Returns whether the node gained or lost one. */
  sync(item: Item): boolean {
    const { mark } = item.node;
    const badge = this.#badges.get(item);
    if (mark && badge) badge.reading = mark;
    else if (mark) this.#badges.set(item, new Badge(item, mark, this.requestDraw));
    else if (badge) {
      badge.dispose();
      this.#badges.delete(item);
    }
    return !mark !== !badge;
  }

  /** Updates the badges, and returns those that changed. */
  update(pixelRatio: number): Badge[] {
    if (!this.#badges.size) return [];
    return [...this.#badges.values()].filter((badge) => {
      // The badge gets a theme of its own, so that its colours do not enter the node's cache key.
      const { node, style } = badge.item.theme;
      return badge.update(pixelRatio, new NodeTheme(node, style));
    });
  }

  /**
   * Groups the items and the badges into layers. A badge lies over everything else on its screen. It
   * lies under a pop-up, because it would otherwise seem to belong to the pop-up.
   */
  stack(drawn: readonly Item[], all: Iterable<Item>, canvas: Box): Layer[] {
    const planes = new Map<number, { items: Item[]; badges: Layer[] }>();
    const planeFor = ({ node }: Item) => {
      const level = stackingLevelOf(node);
      if (!planes.has(level)) planes.set(level, { items: [], badges: [] });
      return planes.get(level)!;
    };
    for (const item of drawn) planeFor(item).items.push(item);
    for (const item of all) {
      const badge = this.#badges.get(item);
      if (badge) planeFor(item).badges.push(new DirectLayer(badge));
    }
    return [...planes]
      .sort(([a], [b]) => a - b)
      .flatMap(([, { items, badges }]) => groupIntoLayers(items, canvas).concat(badges));
  }

  clear(): void {
    for (const badge of this.#badges.values()) badge.dispose();
    this.#badges.clear();
  }
}
