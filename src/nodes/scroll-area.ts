import { lineageOf } from '../core/ancestors.js';
import { request } from '../core/loop.js';
import { SceneNode } from '../core/node.js';
import type { Scene, SceneObserver } from '../core/scene.js';
import { type Box, box, EMPTY, type Point, shift, union } from './box.js';
import { translation } from './matrix.js';

export type Axis = 'x' | 'y';
export const AXES = ['x', 'y'] as const;

/** The room for a scroll bar, in the area's units. */
export const BAR_WIDTH = 8;

const DIRECTIONS = { x: ['left', 'right'], y: ['up', 'down'] } as const;
const POSITIONS = { x: 'scrollX', y: 'scrollY' } as const;

/** A window, with its top left corner at x, y, on children that may be larger. */
export class ScrollArea extends SceneNode.with({
  kind: 'scroll-area',
  properties: {
    /** The width of the window. */
    width: { type: 'length', required: true, min: 0 },
    /** The height of the window. */
    height: { type: 'length', required: true, min: 0 },
    /** The directions in which the content scrolls. */
    direction: { type: 'enum', values: ['vertical', 'horizontal', 'both'], default: 'vertical' },
    /** How far the content is scrolled to the right. */
    scrollX: { type: 'length', default: 0 },
    /** How far the content is scrolled down. */
    scrollY: { type: 'length', default: 0 },
  },
}) {
  override viewport: Box = EMPTY;
  /** How far the content can scroll. */
  range: Point = { x: 0, y: 0 };
  /** How far the content is scrolled: `scrollX` and `scrollY`, limited to the range. */
  offset: Point = { x: 0, y: 0 };
  /** @internal Called after the content has been measured. */
  onMeasured: (() => void) | undefined;
  /** The box of each child, before scrolling. A child that has changed is left out until it is measured again. */
  readonly #childBounds = new Map<SceneNode, Box>();
  #shiftedChildren: SceneNode[] = [];
  #observedScene: Scene | undefined;
  #lastDirection: string | undefined;

  readonly #observer: SceneObserver = {
    treeChanged: () => this.remeasure(),
    nodeChanged: (node) => {
      const child = lineageOf(node).find(({ parent }) => parent === this);
      if (child && this.#childBounds.delete(child)) request('compute', this.#measure);
    },
  };

  /** The area's size along an axis. */
  lengthOf(axis: Axis): number {
    return (axis === 'x' ? this.props.width : this.props.height) ?? 0;
  }

  /** Scrolls by a distance, as far as the content allows. Returns whether the content has moved. */
  scrollBy(distance: Point): boolean {
    const before = this.offset;
    for (const axis of AXES) {
      if (distance[axis])
        this.set(POSITIONS[axis], this.#limit(axis, before[axis] + distance[axis]));
    }
    const { offset } = this;
    const axis = Math.abs(offset.x - before.x) > Math.abs(offset.y - before.y) ? 'x' : 'y';
    if (offset[axis] === before[axis]) return false;
    const direction = DIRECTIONS[axis][offset[axis] > before[axis] ? 1 : 0];
    const hasTurned = direction !== this.#lastDirection;
    this.#lastDirection = direction;
    const detail = { direction, scrollX: offset.x, scrollY: offset.y };
    if (hasTurned) this.dispatch('scroll-direction', { detail: { ...detail, value: direction } });
    this.dispatch('scroll', { detail: { ...detail, value: offset[axis] } });
    return true;
  }

  /** Scrolls as little as is needed to show a descendant. */
  reveal(node: SceneNode): void {
    const bounds = this.scene?.picker?.boundsOf(node, this) ?? EMPTY;
    if (bounds === EMPTY) return;
    const { right, bottom } = this.viewport;
    this.scrollBy({
      x: Math.min(bounds.left, Math.max(0, bounds.right - right)),
      y: Math.min(bounds.top, Math.max(0, bounds.bottom - bottom)),
    });
  }

  /** Has the content measured again in the next frame. */
  remeasure(): void {
    this.#childBounds.clear();
    request('compute', this.#measure);
  }

  override init(): void {
    this.rebind();
  }

  override rebind(): void {
    this.#observedScene?.observers.delete(this.#observer);
    this.#observedScene = this.scene;
    this.scene?.observers.add(this.#observer);
    this.#layOut();
    this.remeasure();
  }

  override changed(name: string): void {
    if (name === 'scrollX' || name === 'scrollY') this.#layOut();
    else if (/^(width|height|direction)$/.test(name)) request('compute', this.#measure);
  }

  override dispose(): void {
    this.#observedScene?.observers.delete(this.#observer);
  }

  /** @internal */
  override childObjectsChanged(): void {
    for (const child of this.#shiftedChildren) child.restMatrix = undefined;
    this.#shiftedChildren = this.children;
    this.#layOut();
    super.childObjectsChanged();
  }

  readonly #measure = (): void => {
    if (!this.live) return;
    const content = this.#shiftedChildren
      .filter(({ live, props }) => live && !props.hidden)
      .reduce((all, child) => union(all, this.#boundsOf(child)), box(0, 0, 0, 0));
    const { direction, width = 0, height = 0 } = this.props;
    const scrollsX = direction !== 'vertical' && content.right > width;
    const scrollsY = direction !== 'horizontal' && content.bottom > height;
    const viewport = box(
      0,
      0,
      width - (scrollsY ? BAR_WIDTH : 0),
      height - (scrollsX ? BAR_WIDTH : 0),
    );
    const range = {
      x: scrollsX ? content.right - viewport.right : 0,
      y: scrollsY ? content.bottom - viewport.bottom : 0,
    };
    if (JSON.stringify([viewport, range]) === JSON.stringify([this.viewport, this.range])) return;
    this.viewport = viewport;
    this.range = range;
    this.#layOut();
    // An area whose content fits is no tab stop, and lets a finger scroll the page.
    this.applyValue('touchable', scrollsX || scrollsY);
    this.invalidate();
    this.onMeasured?.();
  };

  #boundsOf(child: SceneNode): Box {
    if (!this.#childBounds.has(child)) {
      const bounds = this.scene?.picker?.boundsOf(child, this) ?? EMPTY;
      this.#childBounds.set(child, shift(bounds, this.offset.x, this.offset.y));
    }
    return this.#childBounds.get(child)!;
  }

  #limit(axis: Axis, position: number): number {
    return Math.max(0, Math.min(position, this.range[axis]));
  }

  #layOut(): void {
    const { scrollX, scrollY } = this.props;
    this.offset = { x: this.#limit('x', scrollX), y: this.#limit('y', scrollY) };
    const matrix = translation(-this.offset.x, -this.offset.y);
    for (const child of this.#shiftedChildren) child.restMatrix = matrix;
  }
}
