import type { Box } from '../../nodes/box.js';
import { Badge } from './badge.js';
import type { Item } from './item.js';
import { NodeTheme } from './node-theme.js';
import type { Overlay } from './renderer.js';

/** Keeps a badge on each marked node of one scene. */
export class Badges implements Overlay {
  readonly #badges = new Map<Item, Badge>();

  constructor(readonly requestDraw: () => void) {}

  follow(item: Item): boolean {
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

  update(canvas: Box, pixelRatio: number): Badge[] {
    return [...this.#badges.values()].filter((badge) => {
      // Its own theme, so that its colours stay out of the node's key.
      const { node, style } = badge.item.theme;
      return badge.update(canvas, pixelRatio, new NodeTheme(node, style));
    });
  }

  spriteOf(item: Item): Badge | undefined {
    return this.#badges.get(item);
  }

  clear(): void {
    for (const badge of this.#badges.values()) badge.dispose();
    this.#badges.clear();
  }
}
