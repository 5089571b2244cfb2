import { Scene as World } from 'three';
import type { SceneNode } from '../../core/node.js';
import type { Scene, SceneObserver } from '../../core/scene.js';
import { Material } from '../../nodes/material.js';
import { CanvasRenderer, type Viewport } from '../canvas/renderer.js';
import type { Surface } from '../page/surface.js';
import { SceneOutput } from './scene-output.js';
import { gpu } from './gpu.js';
import './light.js';
import './mesh.js';
import './model/model.js';
import './particles.js';
import type { ThreeRepresentation } from './representation.js';
import { INHERITED_PROPERTIES, Space } from './space.js';
import { unload } from './unload.js';

/** The representation of the root of a 3D scene. */
export const createRootRepresentation = (): ThreeRepresentation & {
  readonly renderer: unknown;
} => ({
  object: new World(),
  /** The page's one `WebGLRenderer`. */
  get renderer() {
    return gpu().renderer;
  },
});

/**
 * Draws a 3D scene on the WebGL canvas. A canvas renderer draws its 2D nodes and badges on a second
 * canvas, which lies above the first.
 */
export class SpaceRenderer implements SceneObserver {
  readonly space: Space;
  readonly requestDraw: () => void;
  readonly #renderer2D: CanvasRenderer;
  readonly #output: SceneOutput;
  readonly #abort = new AbortController();
  #viewport: Viewport | undefined;
  #isArrangeScheduled = false;
  #drawing = false;
  #anchorsOutdated = false;

  /**
   * @param onChange Called when the loading or WebGL status may have changed.
   */
  constructor(
    readonly scene: Scene,
    readonly surface: Surface,
    canvasContainer: HTMLElement,
    readonly onChange: () => void,
  ) {
    const { requestDraw } = surface.renderer;
    // Several renderers share the cache of page styles, so none of them may clear it alone.
    const style = {
      resolve: surface.style.resolve.bind(surface.style),
      palette: (node: SceneNode) => surface.style.palette(node),
      clearIfOversized: () => false,
    };
    this.requestDraw = requestDraw;
    this.space = new Space(scene, style);
    this.#output = new SceneOutput(canvasContainer);
    this.#renderer2D = new CanvasRenderer(surface.canvas, style, () => {
      if (!this.#drawing) requestDraw();
    });
    // The 2D renderer does not observe the scene: this class forwards the changes that affect it.
    scene.observers.add(this);
    this.space.anchors.onResize = () => this.#anchorChanged();
    gpu().watch(() => this.#contextChanged(), this.#abort.signal);
    this.treeChanged();
  }

  treeChanged(): void {
    this.space.treeChanged();
    this.#renderer2D.treeChanged();
    this.#arrangeSoon();
    this.#invalidate();
  }

  nodeChanged(node: SceneNode, name: string | undefined): void {
    const renderNode = node.badgePlaces && this.space.tree.renderNodes.get(node);
    if (!renderNode || INHERITED_PROPERTIES.has(name)) this.#renderer2D.nodeChanged(node, name);
    if (!renderNode) {
      if (name !== 'value' && this.space.tree.anchored.has(node)) this.#anchorChanged();
      return;
    }
    if (this.space.nodeChanged(renderNode, name)) this.#invalidate();
    if (name === 'texture' || name === 'manager') this.#arrangeSoon();
    if (node instanceof Material)
      for (const user of node.users) this.nodeChanged(user, name && 'material');
  }

  valueChanged(node: SceneNode): void {
    this.#renderer2D.valueChanged(node);
  }

  reset(): void {
    this.space.restyleAll();
    this.#renderer2D.reset();
    this.treeChanged();
  }

  draw(viewport: Viewport): void {
    const { space } = this;
    if (this.surface.style.clearIfOversized(1000 + space.tree.renderNodes.size)) this.reset();
    this.#drawing = true;
    if (this.#output.outdated || viewport !== this.#viewport) {
      this.#output.outdated = false;
      this.#viewport = viewport;
      space.prepare(viewport);
      const draw = () =>
        space.render((world, views) => gpu().draw(this.#output, world, views, viewport));
      this.#setRendered(!!this.scene.root.guard('draw', draw));
    } else if (this.#anchorsOutdated) space.placeAnchors();
    this.#anchorsOutdated = false;
    this.#renderer2D.draw(viewport);
    this.#drawing = false;
  }

  dispose(): void {
    this.#abort.abort();
    this.scene.observers.delete(this);
    this.#renderer2D.dispose();
    this.space.dispose();
    gpu().clear(this.#output);
  }

  /** Marks the 3D picture as out of date. */
  #invalidate(): void {
    this.space.isUpToDate = false;
    this.#output.outdated = true;
    this.requestDraw();
  }

  /**
   * Updates the objects in a microtask, so that files load and mistakes are reported even while the
   * scene is off screen.
   */
  #arrangeSoon(): void {
    if (this.#isArrangeScheduled) return;
    this.#isArrangeScheduled = true;
    queueMicrotask(() => {
      this.#isArrangeScheduled = false;
      if (!this.#abort.signal.aborted) this.space.arrange();
    });
  }

  /**
   * An anchored node has changed, so it may have started or stopped covering another anchored node.
   */
  #anchorChanged(): void {
    if (this.#drawing) return;
    this.#anchorsOutdated = true;
    this.requestDraw();
  }

  #contextChanged(): void {
    const { renderer, state } = gpu();
    if (state === 'lost') unload(this.space.world, renderer!);
    this.#setRendered(false);
    this.#invalidate();
  }

  #setRendered(isRendered: boolean): void {
    if (!isRendered) gpu().clear(this.#output);
    this.space.isRendered = isRendered;
    this.onChange();
  }
}
