import type { SceneNode } from '../../core/node.js';
import type { NamedPart } from '../../nodes/named-part.js';
import { opacityWithin } from '../blinker.js';
import { find3DNode, isAnchor, is2D, isWrapper, liveChildren } from './dimensions.js';
import { NodeLook, type RenderContext } from './node-look.js';
import { RenderNode } from './render-node.js';
import { applyTransform } from './transform.js';

/** The render tree that each node belongs to now. */
const treesByNode = new WeakMap<SceneNode, RenderTree>();

const MISPLACED = {
  code: 'wrong-nesting',
  message: 'a 3D node cannot be inside a 2D one, or in a pop-up. Is an end tag missing?',
} as const;

/** Keeps a tree of three.js objects in step with a scene's tree of nodes. */
export class RenderTree {
  renderNodes = new Map<SceneNode, RenderNode>();
  /** The 2D nodes that are nested in a 3D node, each with that parent. */
  anchored = new Map<SceneNode, RenderNode>();
  /** The cameras, and the nodes whose representation has `arrange` or `aim`: lights and models. */
  camerasLightsAndModels: RenderNode[] = [];
  readonly #dirty = new Set<RenderNode>();
  #misplaced: SceneNode[] = [];

  constructor(
    readonly root: SceneNode,
    readonly renderContext: RenderContext,
  ) {}

  rebuild(): void {
    const previous = this.renderNodes;
    const wereAnchored = this.anchored;
    const misplaced: SceneNode[] = [];
    this.renderNodes = new Map();
    this.anchored = new Map();
    this.camerasLightsAndModels = [];
    const visit = (
      node: SceneNode,
      parent: RenderNode | undefined,
      isUnder3DNode: boolean,
    ): RenderNode => {
      const renderNode = this.#renderNodeFor(node, previous.get(node), parent);
      const hasOnly2DChildren = !!parent && !renderNode.representation && isAnchor(node);
      isUnder3DNode ||= !!parent && !isWrapper(node);
      renderNode.children = [];
      for (const child of liveChildren(node)) {
        if (!hasOnly2DChildren && !is2D(child)) {
          renderNode.children.push(visit(child, renderNode, isUnder3DNode));
          continue;
        }
        if (isUnder3DNode && child.kind !== 'view') this.anchored.set(child, renderNode);
        const node3D = find3DNode(child);
        if (node3D) misplaced.push(node3D);
      }
      return renderNode;
    };
    visit(this.root, undefined, false);
    for (const [node, renderNode] of previous)
      if (this.renderNodes.get(node) !== renderNode) this.#remove(renderNode);
    for (const node of wereAnchored.keys())
      if (!this.anchored.has(node)) node.restMatrix = undefined;
    for (const node of new Set([...this.#misplaced, ...misplaced]))
      node.setFault('(3d)', misplaced.includes(node) ? MISPLACED : undefined);
    this.#misplaced = misplaced;
    for (const { representation } of this.camerasLightsAndModels) representation?.arrange?.();
  }

  /** Marks a node to be drawn again. With `deep`, its descendants are marked too. */
  markDirty(renderNode: RenderNode, deep: boolean): void {
    this.#dirty.add(renderNode);
    if (deep) for (const child of renderNode.children) this.markDirty(child, true);
    const model = renderNode.isPart && this.renderNodes.get((renderNode.node as NamedPart).file!);
    if (model) this.#dirty.add(model);
  }

  /**
   * Computes the visibility and opacity that a node passes to its children. Returns whether either
   * has changed.
   */
  updateVisibility(renderNode: RenderNode): boolean {
    const { node, parent, shown, opacity } = renderNode;
    if (!parent) return false;
    const visible = !node.props.hidden && !node.blank;
    renderNode.object.visible = visible;
    renderNode.shown = parent.shown && visible;
    renderNode.opacity = opacityWithin(parent.opacity, node);
    if (!renderNode.hasHadPosition && !node.blank && renderNode.representation)
      this.renderContext.refitCamera();
    renderNode.hasHadPosition ||= !node.blank;
    if (shown === renderNode.shown && opacity === renderNode.opacity) return false;
    for (const child of renderNode.children) this.updateVisibility(child);
    return true;
  }

  /**
   * Brings the objects up to date with their nodes. Returns whether the geometry or material of a
   * mesh may have changed.
   */
  draw(): boolean {
    const changed = [...this.#dirty].some(({ object }) => 'material' in object);
    for (const renderNode of [...this.#dirty]) {
      const { node, representation, opacity } = renderNode;
      this.#dirty.delete(renderNode);
      if (!representation?.draw || !node.live) continue;
      node.guard('draw', () =>
        representation.draw!(new NodeLook(node, this.renderContext, opacity)),
      );
    }
    return changed;
  }

  dispose(): void {
    const renderNodes = [...this.renderNodes.values()];
    this.renderNodes.clear();
    for (const renderNode of renderNodes) this.#remove(renderNode);
    for (const node of this.anchored.keys()) node.restMatrix = undefined;
    for (const node of this.#misplaced) node.setFault('(3d)', undefined);
  }

  #renderNodeFor(
    node: SceneNode,
    previous: RenderNode | undefined,
    parent: RenderNode | undefined,
  ): RenderNode {
    const isReused = previous && !previous.obsolete;
    const renderNode = isReused ? previous : new RenderNode(node);
    const { representation } = renderNode;
    const moved = !isReused || renderNode.parent !== parent;
    this.renderNodes.set(node, renderNode);
    treesByNode.set(node, this);
    renderNode.parent = parent;
    if (parent) node.badgePlaces ??= [];
    if (moved && isReused) this.renderContext.refitCamera();
    if (parent && !renderNode.isPart) {
      applyTransform(node.props, renderNode.object);
      if (moved) parent.object.add(renderNode.object);
    }
    if (this.updateVisibility(renderNode) || moved) this.markDirty(renderNode, true);
    if (representation?.arrange || representation?.aim || node.kind === 'camera')
      this.camerasLightsAndModels.push(renderNode);
    return renderNode;
  }

  #remove(renderNode: RenderNode): void {
    const { node, object, representation } = renderNode;
    this.#dirty.delete(renderNode);
    object.removeFromParent();
    if (representation) this.renderContext.refitCamera();
    // The node may already belong to another 3D scene.
    if (!this.renderNodes.has(node) && treesByNode.get(node) === this) node.badgePlaces = undefined;
  }
}
