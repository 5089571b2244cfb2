import type { Texture } from 'three';
import type { Scene, SceneObserver } from '../../core/scene.js';
import { box } from '../../nodes/box.js';
import { IDENTITY } from '../../nodes/matrix.js';
import type { Mesh } from '../../nodes/spatial.js';
import { losePixels } from '../canvas/bitmaps.js';
import { CanvasRenderer, type Viewport } from '../canvas/renderer.js';
import { pageWatch } from '../page/page-watch.js';
import type { RenderContext } from './node-look.js';
import { textureOf } from './picture-texture.js';

/** The longest side of the texture, in pixels. */
const MAX_SIZE = 1024;

/** The size of a scene, if it is a 2D scene that can be shown on a mesh. */
export function sizeOfScreen(scene: Scene | undefined) {
  const { mode, width, height } = (scene?.root.props ?? {}) as Record<string, unknown>;
  return mode === '2d' && width && height
    ? ({ width, height } as Record<'width' | 'height', number>)
    : undefined;
}

/**
 * A 2D scene as a texture. It has its own renderer, because the scene may be hidden on the page.
 */
export class ScreenTexture implements SceneObserver {
  readonly #canvas = document.createElement('canvas');
  readonly #canvasWithBackground = document.createElement('canvas');
  readonly #renderer: CanvasRenderer;
  readonly #hostScene: Scene;
  #texture: Texture | undefined;
  #viewport: Viewport | undefined;
  #key = '';
  #outdated = true;
  #forcesMotion = false;

  constructor(
    readonly mesh: Mesh,
    readonly source: Scene,
    readonly renderContext: RenderContext,
  ) {
    this.#canvas.addEventListener('contextrestored', losePixels);
    this.#renderer = new CanvasRenderer(this.#canvas, renderContext.style, () =>
      this.#invalidate(),
    );
    source.observers.add(this.#renderer);
    this.#hostScene = mesh.scene!;
    for (const scene of [source, this.#hostScene]) scene.observers.add(this);
    this.motionChanged();
  }

  /** Repaints the texture if the 2D scene has changed. */
  draw(background: string): Texture | undefined {
    const size = sizeOfScreen(this.source);
    if (!size) return undefined;
    const { width, height } = size;
    const key = [width, height, background, this.renderContext.generation].join();
    if (key !== this.#key) this.#resize(width, height);
    this.#key = key;
    if (!this.#outdated) return this.#texture;
    this.#outdated = false;
    this.#renderer.draw(this.#viewport!);
    const context = this.#canvasWithBackground.getContext('2d')!;
    context.reset();
    context.fillStyle = background;
    context.fillRect(0, 0, MAX_SIZE, MAX_SIZE);
    context.drawImage(this.#canvas, 0, 0);
    this.#texture!.needsUpdate = true;
    return this.#texture;
  }

  treeChanged(): void {
    if (this.mesh.props.screen?.ownScene !== this.source) this.#invalidate();
  }

  nodeChanged(node: object): void {
    if (node === this.source.root) this.#invalidate();
  }

  /** The 2D scene keeps easing and blinking for as long as the mesh can be seen. */
  motionChanged(): void {
    if (!this.#hostScene.motion || !sizeOfScreen(this.source)) return this.#stopForcingMotion();
    this.#forcesMotion = true;
    this.source.motion = true;
  }

  dispose(): void {
    for (const scene of [this.source, this.#hostScene]) scene.observers.delete(this);
    this.#stopForcingMotion();
    this.source.observers.delete(this.#renderer);
    this.#renderer.dispose();
    this.#texture?.dispose();
  }

  #stopForcingMotion(): void {
    if (!this.#forcesMotion) return;
    this.#forcesMotion = false;
    const { element } = (this.source.root.host ?? {}) as { element?: Element };
    const canvas = element?.isConnected && element.shadowRoot?.querySelector('canvas');
    if (canvas) pageWatch().confirmOnScreen({ canvas });
  }

  #invalidate(): void {
    this.#outdated = true;
    this.#hostScene.nodeChanged(this.mesh, 'screen');
  }

  #resize(sceneWidth: number, sceneHeight: number): void {
    const scale = Math.min(4, MAX_SIZE / Math.max(sceneWidth, sceneHeight));
    const [width, height] = [Math.ceil(sceneWidth * scale), Math.ceil(sceneHeight * scale)];
    const matrix = { ...IDENTITY, a: scale, d: scale };
    const panes = [{ scene: this.source, bounds: box(0, 0, width, height), matrix }];
    this.#viewport = { width, height, pixelRatio: Math.max(2, scale), panes };
    Object.assign(this.#canvasWithBackground, { width, height });
    this.#texture?.dispose();
    this.#texture = textureOf(this.#canvasWithBackground);
    this.#outdated = true;
  }
}
