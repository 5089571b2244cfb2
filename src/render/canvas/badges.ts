import type { Box } from '../../nodes/box.js';
import { stackingLevelOf } from '../../nodes/view-registry.js';
import { Badge } from './badge.js';
import type { Item } from './item.js';
import { DirectLayer, groupIntoLayers, type Layer } from './layers.js';
import { NodeTheme } from './node-theme.js';

/** With more badges than this, each avoids only its own node, since comparing all pairs would be slow. */
const MAX_ARRANGED = 50;

/** Keeps a badge on each marked node of one scene. */
export class Badges {
  readonly #badges = new Map<Item, Badge>();
  /** The badges in the order of the tree, so that their places do not depend on which came first. */
  #ordered: Badge[] | undefined;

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
    const hasChanged = !mark !== !badge;
    if (hasChanged) this.#ordered = undefined;
    return hasChanged;
  }

  /** Updates the badges, and returns those that changed. */
  update(pixelRatio: number, all: ReadonlyMap<unknown, Item>): Badge[] {
    if (!this.#badges.size) return [];
    this.#ordered ??= [...all.values()].flatMap((item) => this.#badges.get(item) ?? []);
    const badges = this.#ordered;
    const isArranged = badges.length <= MAX_ARRANGED;
    const obstacles = isArranged ? badges.map(({ subject }) => subject) : [];
    return badges.filter((badge) => {
      // The badge gets a theme of its own, so that its colours do not enter the node's cache key.
      const { node, style } = badge.item.theme;
      const hasChanged = badge.update(pixelRatio, new NodeTheme(node, style), obstacles);
      if (isArranged) obstacles.push(badge.box);
      return hasChanged;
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
    this.#ordered = undefined;
  }
}
