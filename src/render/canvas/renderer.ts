import { now } from '../../core/clock.js';
import { placement, type SceneNode } from '../../core/node.js';
import type { Scene, SceneObserver } from '../../core/scene.js';
import { type Box, box, isEmpty } from '../../nodes/box.js';
import type { Matrix } from '../../nodes/matrix.js';
import type { PageStyle } from '../page/page-style.js';
import { Badges } from './badges.js';
import { Compositor } from './compositor.js';
import { prepare } from './context.js';
import type { CanvasRepresentation, Context } from './drawing.js';
import { Item, type DrawState } from './item.js';
import { NodeTheme } from './node-theme.js';

/** The part of a canvas that shows one scene. */
export interface Pane {
  readonly scene: Scene;
  /** In device pixels. */
  readonly bounds: Box;
  /** From scene units to device pixels. */
  readonly matrix: Matrix;
}

/** The size of a canvas, and where its scenes lie. Only a `<cgi-grid>` has more than one scene. */
export interface Viewport {
  /** In device pixels. */
  readonly width: number;
  readonly height: number;
  /** Device pixels per CSS pixel. */
  readonly pixelRatio: number;
  readonly panes: readonly Pane[];
}

// What has changed about an item, as bits.
const LOOK = 1;
const PLACEMENT = 2;
const MARK = 4;

/** An item is no longer cached after this many changes in a row, each within `QUICK_INTERVAL` of the last. */
const MAX_QUICK_CHANGES = 4;
const QUICK_INTERVAL = 250;
/** The item is cached again when it has not changed for this many milliseconds. */
const REST_TIME = 5000;

/** Observes scenes, and updates a canvas with as little painting as possible. */
export class CanvasRenderer implements SceneObserver {
  #items = new Map<SceneNode, Item>();
  /** The items that draw, in paint order. */
  #drawn: Item[] = [];
  readonly #badges = new Badges(() => this.requestDraw());
  readonly #dirty = new Map<Item, number>();
  readonly #compositor = new Compositor();
  #context!: Context;
  #viewport: Viewport | undefined;
  #mustRebuild = true;
  #mustRegroup = true;
  #nextRestCheck = Infinity;

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly style: Pick<PageStyle, 'resolve' | 'palette' | 'clearIfOversized'>,
    readonly requestDraw: () => void,
  ) {}

  treeChanged(): void {
    this.#mustRebuild = true;
    this.requestDraw();
  }

  nodeChanged(node: SceneNode, name: string | undefined): void {
    const item = this.#items.get(node);
    if (!item) return;
    const change =
      name === undefined ? LOOK | PLACEMENT | MARK : name in placement ? PLACEMENT : LOOK;
    // A node that draws nothing itself, such as a group, shows through its children.
    if (change === LOOK && !item.layer) return;
    this.#dirty.set(item, change | (this.#dirty.get(item) ?? 0));
    // A change inside a hidden node needs no frame. It is drawn when that node is shown again.
    if (!item.parent?.drawState.insideHidden) this.requestDraw();
  }

  valueChanged(node: SceneNode): void {
    const item = this.#items.get(node);
    if (!item?.layer || isEmpty(item.box)) return;
    this.#compositor.layerChanged(item.layer);
    this.requestDraw();
  }

  /** Requests a full redraw, as after a change of theme or font. */
  reset(): void {
    this.#viewport = undefined;
    this.requestDraw();
  }

  draw(viewport: Viewport): void {
    if (this.style.clearIfOversized(this.#items.size)) this.#viewport = undefined;
    if (viewport !== this.#viewport) this.#setViewport(viewport);
    if (this.#mustRebuild) this.#rebuild(viewport.panes);
    const time = now();
    for (const [item, change] of this.#dirty) {
      this.#dirty.delete(item);
      this.#update(item, change, time);
    }
    if (time >= this.#nextRestCheck) this.#cacheRestedItems(time);
    const canvas = box(0, 0, viewport.width, viewport.height);
    for (const { layer } of this.#badges.update(viewport.pixelRatio, this.#items)) {
      if (layer) this.#compositor.layerChanged(layer);
    }
    if (this.#mustRegroup) {
      this.#mustRegroup = false;
      this.#compositor.setLayers(this.#badges.stack(this.#drawn, this.#items.values(), canvas));
    }
    this.#compositor.paint(this.#context, canvas);
  }

  dispose(): void {
    this.#compositor.dispose();
    this.#badges.clear();
  }

  #setViewport(viewport: Viewport): void {
    this.#viewport = viewport;
    this.#context = prepare(this.canvas, viewport.width, viewport.height);
    this.#compositor.canvasCleared();
    for (const item of this.#items.values()) item.forgetDrawing();
    this.#mustRebuild = true;
  }

  #rebuild(panes: readonly Pane[]): void {
    const previousItems = this.#items;
    this.#items = new Map();
    this.#drawn = [];
    this.#mustRebuild = false;
    this.#mustRegroup = true;
    this.#badges.clear();
    const visit = (node: SceneNode, parent: Item | undefined, inherited: DrawState): Item => {
      const item = previousItems.get(node) ?? new Item(node, new NodeTheme(node, this.style));
      const representation = node.badgePlaces
        ? undefined
        : node.representation<CanvasRepresentation>('canvas');
      // Under a new parent, other CSS may apply. A new representation means that the node was removed for
      // a while, and may have changed.
      if (this.#dirty.has(item) || item.parent !== parent || item.representation !== representation)
        item.forgetDrawing();
      this.#items.set(node, item);
      item.parent = parent;
      item.representation = representation;
      item.layer = undefined;
      item.updateDrawState(inherited);
      if (representation) this.#drawn.push(item);
      this.#badges.sync(item);
      item.children = node.children
        .filter(({ live }) => live)
        .map((child) => visit(child, item, item.childDrawState));
      return item;
    };
    for (const pane of panes)
      visit(pane.scene.root, undefined, rootDrawStateOf(pane, panes.length === 1));
    this.#dirty.clear();
  }

  #update(item: Item, change: number, time: number): void {
    if (change & MARK && this.#badges.sync(item)) this.#mustRegroup = true;
    if (change & LOOK) item.forgetDrawing();
    if (change & PLACEMENT) return this.#move(item, time);
    const [before, clipped] = [item.box, item.childDrawState !== item.drawState];
    item.updateBox();
    this.#markChanged(item, before, time);
    if (clipped || item.childDrawState !== item.drawState)
      for (const child of item.children) this.#move(child, time);
  }

  #move(item: Item, time: number): void {
    const before = item.box;
    item.updateDrawState(item.parent?.childDrawState ?? item.drawState);
    this.#markChanged(item, before, time);
    for (const child of item.children) this.#move(child, time);
  }

  #markChanged(item: Item, before: Box, time: number): void {
    const { layer } = item;
    if (!layer || (isEmpty(before) && isEmpty(item.box))) return;
    this.#compositor.layerChanged(layer);
    const interval = time - item.changedAt;
    item.changedAt = time;
    if (interval) item.quickChanges = interval > QUICK_INTERVAL ? 0 : item.quickChanges + 1;
    if (item.changesOften || item.quickChanges < MAX_QUICK_CHANGES) return;
    item.changesOften = true;
    this.#mustRegroup ||= layer.cached;
    this.#nextRestCheck = Math.min(this.#nextRestCheck, time + REST_TIME);
  }

  #cacheRestedItems(time: number): void {
    this.#nextRestCheck = Infinity;
    for (const item of this.#drawn) {
      if (!item.changesOften) continue;
      item.changesOften = time - item.changedAt < REST_TIME;
      if (item.changesOften) this.#nextRestCheck = time + REST_TIME;
      else this.#mustRegroup = true;
    }
  }
}

const rootDrawStateOf = ({ matrix, bounds }: Pane, fillsCanvas: boolean): DrawState => ({
  matrix,
  alpha: 1,
  shown: true,
  insideHidden: false,
  moving: false,
  clips: [],
  clipBox: bounds,
  paneBounds: bounds,
  fillsCanvas,
});
