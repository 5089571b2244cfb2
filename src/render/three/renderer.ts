import { Scene as World } from 'three';
import type { SceneNode } from '../../core/node.js';
import type { Scene, SceneObserver } from '../../core/scene.js';
import { CanvasRenderer, type Viewport } from '../canvas/renderer.js';
import type { Surface } from '../page/surface.js';
import { Frame } from './frame.js';
import { gpu } from './gpu.js';
import './light.js';
import './mesh.js';
import './model/model.js';
import type { ThreeRepresentation } from './representation.js';
import { HANDED_DOWN, Space } from './space.js';
import { unload } from './unload.js';

/** The representation of the root of a 3D scene. */
export const representRoot = (): ThreeRepresentation & { readonly renderer: unknown } => ({
  object: new World(),
  /** The page's one `WebGLRenderer`. */
  get renderer() {
    return gpu().renderer;
  },
});

/**
 * Draws a 3D scene on the WebGL canvas. A canvas renderer draws its 2D nodes and badges on a second
 * canvas above that.
 */
export class SpaceRenderer implements SceneObserver {
  readonly space: Space;
  readonly requestDraw: () => void;
  readonly #flat: CanvasRenderer;
  readonly #frame: Frame;
  readonly #ending = new AbortController();
  #viewport: Viewport | undefined;
  #arranging = false;
  #drawing = false;
  #anchorsOutdated = false;

  /**
   * @param onChange Called when the status of the picture may have changed, such as its loading
   * progress.
   */
  constructor(
    readonly scene: Scene,
    readonly surface: Surface,
    holder: HTMLElement,
    readonly onChange: () => void,
  ) {
    const { requestDraw } = surface.renderer;
    // Several renderers share the cache of page styles, so none of them may clear it alone.
    const style = {
      resolve: surface.style.resolve.bind(surface.style),
      palette: (node: SceneNode) => surface.style.palette(node),
      outgrew: () => false,
    };
    this.requestDraw = requestDraw;
    this.space = new Space(scene, style);
    this.#frame = new Frame(holder);
    this.#flat = new CanvasRenderer(scene, surface.canvas, style, () => {
      if (!this.#drawing) requestDraw();
    });
    // This class forwards to the 2D renderer only the changes that affect it.
    scene.observers.delete(this.#flat);
    scene.observers.add(this);
    this.space.anchors.onResize = () => this.#anchorChanged();
    gpu().watch(() => this.#contextChanged(), this.#ending.signal);
    this.treeChanged();
  }

  treeChanged(): void {
    this.space.treeChanged();
    this.#flat.treeChanged();
    this.#arrangeSoon();
    this.#invalidate();
  }

  nodeChanged(node: SceneNode, name: string | undefined): void {
    const solid = node.spot && this.space.solids.all.get(node);
    if (!solid || HANDED_DOWN.has(name)) this.#flat.nodeChanged(node, name);
    if (!solid) {
      if (name !== 'value' && this.space.solids.anchored.has(node)) this.#anchorChanged();
      return;
    }
    if (this.space.change(solid, name)) this.#invalidate();
    if (name === 'texture' || name === 'manager') this.#arrangeSoon();
  }

  reset(): void {
    this.space.restyleAll();
    this.#flat.reset();
    this.treeChanged();
  }

  draw(viewport: Viewport): void {
    const { space } = this;
    if (this.surface.style.outgrew(1000 + space.solids.all.size)) this.reset();
    this.#drawing = true;
    if (this.#frame.outdated || viewport !== this.#viewport) {
      this.#frame.outdated = false;
      this.#viewport = viewport;
      space.prepare(viewport);
      const draw = () =>
        space.render((world, camera) => gpu().draw(this.#frame, world, camera, viewport));
      this.#setPictured(!!this.scene.root.guard('draw', draw));
    } else if (this.#anchorsOutdated) space.placeAnchors();
    this.#anchorsOutdated = false;
    this.#flat.draw(viewport);
    this.#drawing = false;
  }

  dispose(): void {
    this.#ending.abort();
    this.scene.observers.delete(this);
    this.#flat.dispose();
    this.space.dispose();
    gpu().clear(this.#frame);
  }

  /** Marks the 3D picture as out of date. */
  #invalidate(): void {
    this.space.current = false;
    this.#frame.outdated = true;
    this.requestDraw();
  }

  /**
   * Updates the objects in a microtask, so that files load and mistakes are reported even while the
   * scene is off screen.
   */
  #arrangeSoon(): void {
    if (this.#arranging) return;
    this.#arranging = true;
    queueMicrotask(() => {
      this.#arranging = false;
      if (!this.#ending.signal.aborted) this.space.arrange();
    });
  }

  /** An anchored node has changed, so it may have started or stopped covering another one. */
  #anchorChanged(): void {
    if (this.#drawing) return;
    this.#anchorsOutdated = true;
    this.requestDraw();
  }

  #contextChanged(): void {
    const { renderer, state } = gpu();
    if (state === 'lost') unload(this.space.world, renderer!);
    this.#setPictured(false);
    this.#invalidate();
  }

  #setPictured(pictured: boolean): void {
    if (!pictured) gpu().clear(this.#frame);
    this.space.pictured = pictured;
    this.onChange();
  }
}
