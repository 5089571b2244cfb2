import type { Scene as World } from 'three';
import type { Scene } from '../../core/scene.js';
import { box } from '../../nodes/box.js';
import { transformBox } from '../../nodes/matrix.js';
import type { Viewport } from '../canvas/renderer.js';
import { Anchors } from './anchors.js';
import { Batches } from './batches.js';
import { boundsOfContent, isExcludedFromFraming } from './framing.js';
import type { View } from './gpu.js';
import type { RenderContext } from './node-look.js';
import type { RenderNode } from './render-node.js';
import { RenderTree } from './render-tree.js';
import { BadgePositions } from './badge-positions.js';
import { TRANSFORM_SETTERS } from './transform.js';
import { DefaultLights } from './sky.js';
import { Viewpoints } from './viewpoints.js';

/** Changes that affect all descendants of a node. With no name, anything may have changed. */
export const INHERITED_PROPERTIES = new Set([undefined, 'hidden', 'opacity']);

/** Changes that do not affect the picture. */
const NOT_VISUAL = new Set<string | undefined>(['label', 'touchable', 'drag', 'disabled', 'blink']);

const NOTHING_IN_VIEW = {
  code: 'bad-value',
  message:
    'the camera looks down the z axis, and nothing is there. Set look-at on the camera, for example to "0 0 0".',
} as const;

/**
 * The 3D space of a scene: its three.js objects, cameras and lights. This class does not need WebGL.
 */
export class Space implements RenderContext {
  readonly tree: RenderTree;
  readonly viewpoints = new Viewpoints();
  readonly anchors = new Anchors(this.viewpoints);
  generation = 0;
  /** Counts how often the content has been framed. */
  framings = 0;
  /** Whether a 3D picture is being shown to the operator. */
  isRendered = false;
  /** False once anything has changed since `prepare`. */
  isUpToDate = false;
  readonly #badgePositions = new BadgePositions();
  readonly #defaultLights = new DefaultLights();
  readonly #batches = new Batches();
  /** The nodes that were left out when the content was last framed. */
  #excludedFromFraming = new Set<RenderNode>();
  #viewport: Viewport | undefined;
  #mustRebuild = true;
  #mustReframe = true;
  #mustRegroup = true;

  constructor(
    readonly scene: Scene,
    readonly style: RenderContext['style'],
  ) {
    this.tree = new RenderTree(scene.root, this);
  }

  get world(): World {
    return this.tree.renderNodes.get(this.scene.root)!.object as World;
  }

  /** The mean progress of the files that are loading, from 0 to 1. Undefined if none is loading. */
  get progress(): number | undefined {
    const fractions = this.tree.camerasLightsAndModels
      .map(({ representation }) => representation?.progress)
      .filter((fraction) => fraction !== undefined);
    if (!fractions.length) return undefined;
    return fractions.reduce((sum, fraction) => sum + fraction) / fractions.length;
  }

  refitCamera(): void {
    this.#mustReframe = true;
  }

  treeChanged(): void {
    this.#mustRebuild = true;
  }

  /** Applies a change of a 3D node. Returns whether the change can be visible. */
  nodeChanged(renderNode: RenderNode, name: string | undefined): boolean {
    const { node, shown } = renderNode;
    const setter = name && TRANSFORM_SETTERS.get(name);
    if (setter) {
      if (!renderNode.isPart) setter(node.props, renderNode.object);
      return shown || this.#badgePositions.marked.size > 0;
    }
    if (NOT_VISUAL.has(name)) return false;
    const { hidden } = node.props;
    const isViewClosing = hidden && name === 'hidden' && node.kind === 'view';
    const isFirstShown = !hidden && this.#excludedFromFraming.has(renderNode);
    if (isViewClosing || isFirstShown) this.refitCamera();
    this.tree.markDirty(
      renderNode,
      INHERITED_PROPERTIES.has(name) && this.tree.updateVisibility(renderNode),
    );
    if (!name) this.#badgePositions.refresh(renderNode);
    return shown || renderNode.shown || !name;
  }

  restyleAll(): void {
    this.generation++;
    for (const renderNode of this.tree.renderNodes.values()) this.tree.markDirty(renderNode, false);
  }

  /** Creates the object of each node, and brings it up to date. */
  arrange(): void {
    if (this.#mustRebuild) {
      this.#mustRebuild = false;
      this.tree.rebuild();
      this.anchors.setAnchored(this.tree.anchored);
      this.#badgePositions.refreshAll(this.tree);
      this.#mustRegroup = true;
    }
    if (this.tree.draw()) this.#mustRegroup = true;
  }

  /** Brings everything up to date: objects, camera, lights and anchored nodes. */
  prepare(viewport = this.#viewport): void {
    this.arrange();
    if (!viewport) return;
    this.#viewport = viewport;
    const { world, viewpoints, tree } = this;
    const mustReframe = this.#mustReframe;
    if (mustReframe) {
      this.#mustReframe = false;
      this.framings++;
      this.#excludedFromFraming = new Set(
        [...tree.renderNodes.values()].filter(isExcludedFromFraming),
      );
      viewpoints.frame(
        boundsOfContent(world, tree.camerasLightsAndModels, this.#excludedFromFraming),
      );
    }
    const { width, height, panes } = viewport;
    const { a: scale, e, f } = panes[0]!.matrix;
    const shown = box(-e / scale, -f / scale, (width - e) / scale, (height - f) / scale);
    const ofKind = (kind: string) =>
      tree.camerasLightsAndModels.filter(({ node }) => node.kind === kind);
    viewpoints.update(ofKind('camera'), this.scene.extent, shown);
    if (mustReframe && this.progress === undefined)
      for (const { node, hasNothingInView } of viewpoints.all)
        if (hasNothingInView) node!.report(NOTHING_IN_VIEW);
    for (const { representation } of tree.camerasLightsAndModels)
      representation?.aim?.(viewpoints.content);
    if (ofKind('light').length) this.#defaultLights.removeFromParent();
    else if (!this.#defaultLights.parent) world.add(this.#defaultLights);
    world.updateMatrixWorld();
    this.isUpToDate = true;
    this.#badgePositions.update(viewpoints, this.scene.extent.zoom);
    this.placeAnchors();
  }

  placeAnchors(): void {
    if (this.#viewport)
      this.anchors.update(this.tree.anchored, this.world, this.#viewport.panes[0]!.matrix.a);
  }

  /**
   * Called before picking, which must use the current state of the nodes even before they are
   * drawn.
   */
  sync(): void {
    if (!this.isUpToDate && this.scene.root.live) this.prepare();
  }

  /** Passes the three.js scene and its views to a renderer. Call `prepare` first. */
  render<T>(draw: (world: World, views: readonly View[]) => T): T {
    const { world, viewpoints } = this;
    const batches = this.#batches;
    if (this.#mustRegroup) batches.regroup(this.tree.renderNodes.values());
    this.#mustRegroup = false;
    batches.update();
    world.add(batches.object);
    // `prepare` has already updated the matrices.
    world.matrixWorldAutoUpdate = false;
    try {
      const views = viewpoints.all.map(({ camera, shown }) => ({
        camera,
        area: transformBox(this.#viewport!.panes[0]!.matrix, shown!),
        prepare: () => this.#defaultLights.alignWith(camera),
      }));
      return draw(world, views);
    } finally {
      world.remove(batches.object);
      world.matrixWorldAutoUpdate = true;
    }
  }

  dispose(): void {
    this.isRendered = false;
    this.#batches.regroup([]);
    this.anchors.setAnchored(new Map());
    this.tree.dispose();
  }
}
