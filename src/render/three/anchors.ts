import { Box3, type Object3D, Vector3 } from 'three';
import { PropertyWriter, RANK } from '../../core/property-writer.js';
import { isTouchable, type SceneNode } from '../../core/node.js';
import { readingOf } from '../../core/reading.js';
import {
  area,
  type Box,
  box,
  containsPoint,
  EMPTY,
  intersection,
  type Point,
} from '../../nodes/box.js';
import { localMatrix, transformBox, translation } from '../../nodes/matrix.js';
import { Camera } from '../../nodes/spatial.js';
import { hitsAt, isInside, isOpaque, isVisible } from './raycast.js';
import type { RenderNode } from './render-node.js';
import type { Viewpoint } from './viewpoint.js';
import type { Viewpoints } from './viewpoints.js';

/**
 * Two anchored nodes overlap if they share more than this fraction of the smaller node. The
 * operator could then mistake them for a single node.
 */
const MAX_OVERLAP = 1 / 3;

const overlap = (a: Box, b: Box): boolean =>
  area(intersection(a, b)) > MAX_OVERLAP * Math.min(area(a), area(b));

const elementOf = ({ host }: SceneNode) => (host as { element?: HTMLElement } | undefined)?.element;

const takesInput = (node: SceneNode): boolean =>
  node.kind === 'control' || isTouchable(node) || node.children.some(takesInput);

/**
 * Positions each 2D node where its 3D parent appears, in the first view that shows the parent. Hides
 * a node that would seem to belong to another object.
 */
export class Anchors {
  readonly #hiddenWriters = new Map<SceneNode, PropertyWriter>();
  /** The last known sizes, because HTML controls cannot be measured while they are hidden. */
  readonly #sizes = new WeakMap<SceneNode, Box>();
  readonly #resizeObserver = new ResizeObserver(() => this.onResize?.());
  /** Called when an anchored control is added or resized. */
  onResize: (() => void) | undefined;

  constructor(readonly viewpoints: Viewpoints) {}

  /** Sets the anchored nodes, and releases all nodes that are no longer anchored. */
  setAnchored(anchored: ReadonlyMap<SceneNode, RenderNode>): void {
    const stillAnchored = [...this.#hiddenWriters.keys()].filter((node) => anchored.has(node));
    this.#setHiddenNodes(new Set(stillAnchored));
    this.#resizeObserver.disconnect();
    for (const node of anchored.keys()) {
      const element = node.kind === 'control' && elementOf(node);
      if (element) this.#resizeObserver.observe(element);
    }
  }

  /**
   * @param pixelsPerUnit Device pixels per scene unit. Positions snap to whole pixels, so text stays sharp
   * and cached.
   */
  update(
    anchored: ReadonlyMap<SceneNode, RenderNode>,
    world: Object3D,
    pixelsPerUnit: number,
  ): void {
    const snap = (position: number) => Math.round(position * pixelsPerUnit) / pixelsPerUnit;
    const toHide = new Set<SceneNode>();
    const visible: { node: SceneNode; viewpoint: Viewpoint; depth: number; bounds: Box }[] = [];
    for (const [node, renderNode] of anchored) {
      if (!renderNode.shown) continue;
      // The content of a camera with a viewport is that view's caption.
      const viewport = renderNode.node instanceof Camera && renderNode.node.viewportArea;
      if (viewport) {
        move(node, snap(viewport.left), snap(viewport.top));
        continue;
      }
      const viewpoint = this.#place(node, renderNode, world, snap);
      if (!viewpoint) toHide.add(node);
      else if (this.#isDrawn(node)) {
        const depth = viewpoint.depthOf(renderNode.object.getWorldPosition(new Vector3()));
        visible.push({ node, viewpoint, depth, bounds: this.#boundsOf(node) });
      }
    }
    visible.sort((a, b) => a.depth - b.depth);
    const depthTolerance = 1e-3 * this.viewpoints.content.radius;
    for (const { node, viewpoint, depth, bounds } of visible) {
      const hidden = visible.some(
        (other) =>
          other.viewpoint === viewpoint &&
          other.depth < depth - depthTolerance &&
          !toHide.has(other.node) &&
          overlap(bounds, other.bounds),
      );
      if (hidden) toHide.add(node);
    }
    this.#setHiddenNodes(toHide);
  }

  /** Moves a node to its anchor in the first view that can show the node, and returns that view. */
  #place(
    node: SceneNode,
    parent: RenderNode,
    world: Object3D,
    snap: (position: number) => number,
  ): Viewpoint | undefined {
    const { viewpoints } = this;
    if (!isVisible(parent.object)) return undefined;
    const origin = parent.object.getWorldPosition(new Vector3());
    return viewpoints.all.find((viewpoint) => {
      const point = viewpoint.project(origin);
      if (!point || !this.#belongsTo(viewpoint, point)) return false;
      if (takesInput(node) && this.#isOccluded(world, parent, viewpoint, origin)) return false;
      move(node, snap(point.x), snap(point.y));
      return viewpoints.all.length === 1 || !this.#liesInOtherView(node, viewpoint);
    });
  }

  /** With only one view, a node whose anchor is beside the picture may still reach into the picture. */
  #belongsTo(viewpoint: Viewpoint, point: Point): boolean {
    const { viewpoints } = this;
    const isOnlyView = viewpoints.all.length === 1;
    return (
      viewpoints.at(point) === viewpoint && (isOnlyView || containsPoint(viewpoint.shown!, point))
    );
  }

  #liesInOtherView(node: SceneNode, viewpoint: Viewpoint): boolean {
    const { left, top, right, bottom } = this.#boundsOf(node);
    const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
    return left <= right && (this.viewpoints.at(centre) ?? viewpoint) !== viewpoint;
  }

  /** Whether the node would be drawn if this class did not hide it. */
  #isDrawn(node: SceneNode): boolean {
    const ownWriter = this.#hiddenWriters.get(node);
    const other = node.writers.findLast(
      (writer) => writer.name === 'hidden' && writer !== ownWriter,
    );
    const hidden = ownWriter ? (other?.value ?? node.authored.hidden) : node.props.hidden;
    return !hidden && !node.blank && node.props.opacity > 0;
  }

  #setHiddenNodes(toHide: ReadonlySet<SceneNode>): void {
    for (const [node, writer] of this.#hiddenWriters) {
      if (toHide.has(node)) continue;
      this.#hiddenWriters.delete(node);
      writer.release();
    }
    for (const node of toHide) {
      if (this.#hiddenWriters.has(node)) continue;
      const writer = new PropertyWriter(node, 'hidden', { rank: RANK.view, showsBadge: false });
      this.#hiddenWriters.set(node, writer);
      writer.write(readingOf(true));
    }
  }

  /**
   * Whether an opaque object is in front of an anchor. The object that the anchor belongs to does
   * not count.
   */
  #isOccluded(
    world: Object3D,
    renderNode: RenderNode,
    viewpoint: Viewpoint,
    origin: Vector3,
  ): boolean {
    let ownObject: Object3D | undefined;
    for (let ancestor = renderNode; ancestor.parent; ancestor = ancestor.parent)
      if (ancestor.representation) ownObject = ancestor.object;
    const depth = viewpoint.depthOf(origin);
    return hitsAt(world, viewpoint, viewpoint.project(origin)!).some((hit) => {
      const { object } = hit;
      if (!isOpaque(hit) || viewpoint.depthOf(hit.point) >= depth) return false;
      if (ownObject && (object === ownObject || isInside(object, ownObject))) return false;
      return !new Box3().setFromObject(object).expandByScalar(1e-3).containsPoint(origin);
    });
  }

  #boundsOf(node: SceneNode): Box {
    const { naturalSize } = node as { naturalSize?: Record<'width' | 'height', number> };
    if (!naturalSize && node.kind !== 'control') return node.scene?.picker?.boundsOf(node) ?? EMPTY;
    const { width = elementOf(node)?.offsetWidth, height = elementOf(node)?.offsetHeight } =
      naturalSize ?? {};
    if (width && height) this.#sizes.set(node, box(0, 0, width, height));
    return transformBox(localMatrix(node), this.#sizes.get(node) ?? EMPTY);
  }
}

function move(node: SceneNode, x: number, y: number): void {
  if (node.restMatrix?.e === x && node.restMatrix.f === y) return;
  node.restMatrix = translation(x, y);
  node.propertyChanged('x');
}
