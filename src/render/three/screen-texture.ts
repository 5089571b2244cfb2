import type { Texture } from 'three';
import type { Scene, SceneObserver } from '../../core/scene.js';
import { IDENTITY } from '../../nodes/matrix.js';
import type { Mesh } from '../../nodes/spatial.js';
import { losePixels } from '../canvas/bitmaps.js';
import { CanvasRenderer, type Viewport } from '../canvas/renderer.js';
import { pageWatch } from '../page/page-watch.js';
import type { RenderContext } from './node-look.js';
import { textureOf } from './picture-texture.js';

/** In pixels. */
const LONGEST_SIDE = 1024;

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
  readonly #backed = document.createElement('canvas');
  readonly #renderer: CanvasRenderer;
  readonly #host: Scene;
  #texture: Texture | undefined;
  #viewport: Viewport | undefined;
  #key = '';
  #outdated = true;
  #lendsMotion = false;

  constructor(
    readonly mesh: Mesh,
    readonly source: Scene,
    readonly renderContext: RenderContext,
  ) {
    this.#canvas.addEventListener('contextrestored', losePixels);
    this.#renderer = new CanvasRenderer(source, this.#canvas, renderContext.style, () =>
      this.#invalidate(),
    );
    this.#host = mesh.scene!;
    for (const scene of [source, this.#host]) scene.observers.add(this);
    this.motionChanged();
  }

  /** Paints what has changed, if anything has. */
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
    const context = this.#backed.getContext('2d')!;
    context.reset();
    context.fillStyle = background;
    context.fillRect(0, 0, LONGEST_SIDE, LONGEST_SIDE);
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
    if (!this.#host.motion || !sizeOfScreen(this.source)) return this.#takeMotionBack();
    this.#lendsMotion = true;
    this.source.motion = true;
  }

  dispose(): void {
    for (const scene of [this.source, this.#host]) scene.observers.delete(this);
    this.#takeMotionBack();
    this.#renderer.dispose();
    this.#texture?.dispose();
  }

  #takeMotionBack(): void {
    if (!this.#lendsMotion) return;
    this.#lendsMotion = false;
    const { element } = (this.source.root.host ?? {}) as { element?: Element };
    const canvas = element?.isConnected && element.shadowRoot?.querySelector('canvas');
    if (canvas) pageWatch().confirmOnScreen({ canvas });
  }

  #invalidate(): void {
    this.#outdated = true;
    this.#host.nodeChanged(this.mesh, 'screen');
  }

  #resize(across: number, down: number): void {
    const scale = Math.min(4, LONGEST_SIDE / Math.max(across, down));
    const [width, height] = [Math.ceil(across * scale), Math.ceil(down * scale)];
    this.#viewport = {
      width,
      height,
      pixelRatio: Math.max(2, scale),
      matrix: { ...IDENTITY, a: scale, d: scale },
    };
    Object.assign(this.#backed, { width, height });
    this.#texture?.dispose();
    this.#texture = textureOf(this.#backed);
    this.#outdated = true;
  }
}
