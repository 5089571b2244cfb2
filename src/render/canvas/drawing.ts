import type { NodeMeta, SceneNode } from '../../core/node.js';
import { defineRepresentation, type Representation } from '../../core/representation.js';
import type { Box } from '../../nodes/box.js';
import type { Palette } from '../page/page-style.js';
import type { Item } from './item.js';
import type { Layer } from './layers.js';
import type { Outline } from './painters/outline.js';
import type { Typeface } from './typeface.js';

export type Context = CanvasRenderingContext2D;

/** The page's CSS, as it applies to one node. */
export interface Theme {
  /** Resolves a CSS colour for the canvas. Returns `undefined` for `none`, and for an invalid colour. */
  color(css: string): string | undefined;
  typeface(family: string, weight: string): Typeface;
  /** CSS pixels per scene unit. */
  readonly zoom: number;
  /** @internal All colour tokens at once. */
  readonly palette: Palette;
}

export interface Clip {
  readonly path: Path2D;
  readonly rule?: CanvasFillRule;
}

/** A node's appearance in its own coordinates, with every colour and size resolved. */
export interface Drawing {
  /** Encloses everything that `paint` touches. Anything that is painted outside this box may never be erased. */
  readonly box: Box;
  paint(context: Context): void;
  /** The outline to which children are clipped, if they are. */
  readonly clip?: Clip | undefined;
  /** Whether a touch at a point in `box` hits the node. By default, every point does. */
  covers?(x: number, y: number): boolean;
  /** @internal The built-in shapes are hit-tested with this outline instead of `covers`. */
  readonly outline?: Outline;
  /**
   * @internal True if the context need not be saved and restored around `paint`. `paint` then sets all
   * state that it uses, and changes only colours, opacity, line style and font.
   */
  readonly keepsState?: boolean;
  /** Distinguishes drawings that differ although their properties and theme are equal. */
  readonly key?: string;
}

/** Represents a node on a canvas. `draw` is called again only when the node or the theme changes. */
export interface CanvasRepresentation extends Representation {
  draw(theme: Theme): Drawing | undefined;
  /** True if copying the drawing from a cache is faster than painting it. */
  readonly costly?: boolean;
  /** @internal For a node that does its own caching, and repaints only what has changed in it. */
  readonly createLayer?: (item: Item) => Layer;
}

/** Registers a canvas representation that keeps no state. */
export function definePainter<N extends SceneNode>(
  kind: (new () => N) & { readonly meta: NodeMeta },
  draw: (node: N, theme: Theme) => Drawing | undefined,
  { costly = false } = {},
): void {
  const create = (node: N): CanvasRepresentation => ({
    costly,
    draw: (theme) => draw(node, theme),
  });
  defineRepresentation('canvas', kind, create);
}
