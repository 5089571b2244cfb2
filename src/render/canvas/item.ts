import { nodeProperties, placement, type SceneNode } from '../../core/node.js';
import { type Box, box, EMPTY, intersection } from '../../nodes/box.js';
import { localMatrix, type Matrix, multiply, transformBox } from '../../nodes/matrix.js';
import { opacityWithin } from '../blinker.js';
import { resetState } from './context.js';
import type { CanvasRepresentation, Clip, Context, Drawing } from './drawing.js';
import type { Layer } from './layers.js';
import type { NodeTheme } from './node-theme.js';

/** The transform, opacity and clips that a node's children inherit. Lengths are in device pixels. */
export interface DrawState {
  readonly matrix: Matrix;
  readonly alpha: number;
  /** False under a node that is hidden, or whose position is unknown. */
  readonly shown: boolean;
  /** True under a node that is hidden and has no badge, where no change can show. */
  readonly insideHidden: boolean;
  /** Whether a chain moves the node or one of its ancestors. */
  readonly moving: boolean;
  readonly clips: readonly { readonly clip: Clip; readonly item: Item }[];
  /** Nothing is visible outside this box. */
  readonly clipBox: Box;
  /** The scene's part of the canvas. */
  readonly paneBounds: Box;
  /** True for the root of the only scene on a canvas. */
  readonly fillsCanvas: boolean;
}

/** One drawing at one place on the canvas. */
export interface Sprite {
  /** The whole device pixels that the sprite may touch. */
  readonly box: Box;
  /** Paints the sprite on a canvas whose top left corner is at x, y of the scene's canvas. */
  paint(context: Context, x: number, y: number): void;
  layer?: Layer | undefined;
}

// Positions are rounded to 1/256 pixel. A shift by whole pixels is then exact, so equal drawings have equal keys.
const snap = (position: number) => Math.round(position * 256) / 256;

/** The whole pixels that a box may touch, plus one pixel for anti-aliasing. */
export const pixelBox = ({ left, top, right, bottom }: Box): Box =>
  box(Math.floor(left) - 1, Math.floor(top) - 1, Math.ceil(right) + 1, Math.ceil(bottom) + 1);

/** The renderer's record of a node. */
export class Item implements Sprite {
  parent: Item | undefined;
  children: Item[] = [];
  /** Undefined for a node that draws nothing itself, or draws only in 3D. */
  representation: CanvasRepresentation | undefined;
  drawState!: DrawState;
  /** What the children inherit. This differs from `drawState` if this item clips them. */
  childDrawState!: DrawState;
  box = EMPTY;
  layer: Layer | undefined;
  /** True while the item changes too often to be worth caching. */
  changesOften = false;
  changedAt = -Infinity;
  /** How many changes in a row have come quickly. */
  quickChanges = 0;
  #drawing: Drawing | undefined;
  #drawn = false;
  #key: string | undefined;

  constructor(
    readonly node: SceneNode,
    readonly theme: NodeTheme,
  ) {}

  get drawing(): Drawing | undefined {
    if (!this.#drawn) {
      this.#drawn = true;
      this.theme.trace = '';
      this.#drawing = this.node.guard('draw', () => this.representation?.draw(this.theme));
    }
    return this.#drawing;
  }

  /**
   * Whether a writer sets a property of the node or moves an ancestor. Such an item is kept out of its
   * neighbours' bitmap.
   */
  get isDynamic(): boolean {
    return this.drawState.moving || this.node.writers.length > 0;
  }

  forgetDrawing(): void {
    this.#drawn = false;
    this.#key = undefined;
  }

  /** Computes the item's transform, opacity and clips from its parent's. The root takes those of the canvas. */
  updateDrawState(inherited: DrawState): void {
    const { node } = this;
    if (!this.parent) this.drawState = inherited;
    else {
      const { a, b, c, d, e, f } = multiply(inherited.matrix, localMatrix(node));
      this.drawState = {
        matrix: { a, b, c, d, e: snap(e), f: snap(f) },
        alpha: opacityWithin(inherited.alpha, node),
        shown: inherited.shown && !node.props.hidden && !node.blank,
        insideHidden: inherited.insideHidden || (node.props.hidden && !node.mark),
        moving: inherited.moving || node.writers.some(({ name }) => name in placement),
        clips: inherited.clips,
        clipBox: inherited.clipBox,
        paneBounds: inherited.paneBounds,
        fillsCanvas: false,
      };
    }
    this.updateBox();
  }

  /** Computes the pixels that the item covers, from its transform and its drawing. */
  updateBox(): void {
    const { drawState } = this;
    const drawing = drawState.shown && drawState.alpha ? this.drawing : undefined;
    const covered = drawing ? pixelBox(transformBox(drawState.matrix, drawing.box)) : EMPTY;
    this.box = intersection(covered, drawState.clipBox);
    this.childDrawState = drawing?.clip
      ? {
          ...drawState,
          clipBox: this.box,
          clips: [...drawState.clips, { clip: drawing.clip, item: this }],
        }
      : drawState;
  }

  /** Equal for items that paint the same pixels, each relative to its own x, y. */
  key(x: number, y: number): string {
    if (this.#key === undefined) {
      const look = Object.entries(this.node.props).filter(([name]) => !(name in nodeProperties));
      const { kind, lang } = this.node;
      const values = look.map(([, value]) => identify(value));
      this.#key = JSON.stringify([kind, lang, this.drawing?.key, this.theme.trace, values]);
    }
    const { matrix: m, alpha, clips } = this.drawState;
    const own = `${this.#key}${[m.a, m.b, m.c, m.d, m.e - x, m.f - y, alpha, this.theme.zoom].join()}`;
    return own + (clips.at(-1)?.item.key(x, y) ?? '');
  }

  paint(context: Context, x: number, y: number): void {
    if (this.#drawing) this.paintPart(context, this.#drawing, this.drawState.matrix, x, y);
  }

  /** Paints a drawing under a matrix, with this item's clips and opacity. */
  paintPart(context: Context, part: Paintable, matrix: Matrix, x = 0, y = 0): void {
    const { clips, alpha } = this.drawState;
    // Saving and restoring cost about as much as painting a simple shape.
    const needsReset = clips.length || !part.keepsState;
    if (needsReset) resetState(context);
    for (const { clip, item } of clips) {
      setMatrix(context, item.drawState.matrix, x, y);
      context.clip(clip.path, clip.rule);
    }
    setMatrix(context, matrix, x, y);
    context.globalAlpha = alpha;
    try {
      part.paint(context);
    } catch (error) {
      this.node.reportException('paint', error);
    }
    if (needsReset) resetState(context);
  }
}

type Paintable = Pick<Drawing, 'paint' | 'keepsState'>;

/** Sets the transform, for a canvas whose top left corner is at x, y of the scene's canvas. */
export function setMatrix(context: Context, { a, b, c, d, e, f }: Matrix, x = 0, y = 0): void {
  context.setTransform(a, b, c, d, e - x, f - y);
}

let nextObjectId = 0;

/**
 * Converts a property's value for a cache key. An object's content may have changed, so an object gets
 * a new key each time.
 */
export function identify(value: unknown): unknown {
  if (value === Infinity || value === -Infinity) return `${value}`;
  if (Array.isArray(value)) return value.map(identify);
  return Object(value) === value || typeof value === 'bigint' ? `#${nextObjectId++}` : value;
}
