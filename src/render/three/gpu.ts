import { type Camera, type Scene, Vector4, WebGLRenderer } from 'three';
import { now, Timer } from '../../core/clock.js';
import type { Box } from '../../nodes/box.js';
import type { SceneOutput } from './scene-output.js';

/**
 * In milliseconds. A lost context that the browser has not restored after this time is replaced.
 */
const RETRY_DELAY = 5000;

/** What one camera shows, in one part of a picture. */
export interface View {
  readonly camera: Camera;
  /** In device pixels. */
  readonly area: Box;
  /** Called just before the view is drawn. */
  prepare(): void;
}

/**
 * The page's only WebGL context, which draws each scene in turn. The scene that was drawn last
 * keeps the canvas, which avoids a copy.
 */
class Gpu {
  readonly #watchers = new Set<() => void>();
  readonly #retry = new Timer(() => this.#replaceContext());
  /** The output whose picture is on the canvas. */
  #canvasOwner: SceneOutput | undefined;
  #isSoftware = false;
  #renderer = this.#create();

  /** Undefined if the browser has no WebGL. */
  get renderer(): WebGLRenderer | undefined {
    return this.#renderer;
  }

  /** Whether the CPU draws, because there is no GPU. */
  get isSoftware(): boolean {
    return this.#isSoftware;
  }

  get state(): 'ready' | 'lost' | 'missing' {
    if (!this.#renderer) return 'missing';
    return this.#renderer.getContext().isContextLost() ? 'lost' : 'ready';
  }

  /** Calls back when the context is lost, and when it is restored. */
  watch(watcher: () => void, signal: AbortSignal): void {
    this.#watchers.add(watcher);
    signal.addEventListener('abort', () => this.#watchers.delete(watcher));
    if (this.state === 'lost' && !this.#retry.running) this.#replaceContext();
  }

  /** Draws a scene. Returns whether the output has a picture now. */
  draw(
    output: SceneOutput,
    scene: Scene,
    views: readonly View[],
    size: { width: number; height: number },
  ): boolean {
    const renderer = this.#renderer;
    if (!renderer || this.state !== 'ready') return false;
    const canvas = renderer.domElement;
    if (this.#canvasOwner !== output && this.#canvasOwner?.outdated === false)
      this.#canvasOwner.copyFrom(canvas);
    this.#canvasOwner = output;
    const scale = Math.min(
      1,
      renderer.capabilities.maxTextureSize / Math.max(size.width, size.height),
    );
    const [width, height] = [Math.ceil(size.width * scale), Math.ceil(size.height * scale)];
    if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
    renderViews(renderer, scene, views, scale);
    // Wait until all scenes are drawn, so that the canvas moves in the DOM at most once.
    queueMicrotask(() => this.#canvasOwner === output && output.show(canvas));
    return true;
  }

  /** Removes the picture from an output. */
  clear(output: SceneOutput): void {
    if (this.#canvasOwner === output) this.#canvasOwner = undefined;
    output.clear();
  }

  #create(): WebGLRenderer | undefined {
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('webgl2', { antialias: true, preserveDrawingBuffer: true });
    if (!context || context.isContextLost()) return undefined;
    this.#isSoftware = /swiftshader|llvmpipe|softpipe|software|basic render/i.test(
      driverOf(context),
    );
    const renderer = new WebGLRenderer({ canvas, context, alpha: true });
    renderer.setClearAlpha(0);
    renderer.shadowMap.enabled = true;
    for (const type of ['webglcontextlost', 'webglcontextrestored'])
      canvas.addEventListener(type, () => renderer === this.#renderer && this.#notify());
    return renderer;
  }

  #replaceContext(): void {
    const next = this.#create();
    if (next) {
      this.#renderer?.dispose();
      this.#renderer = next;
    }
    this.#notify();
  }

  #notify(): void {
    this.#retry.start(
      this.state === 'lost' && this.#watchers.size ? now() + RETRY_DELAY : Infinity,
    );
    for (const watcher of this.#watchers) watcher();
  }
}

/** @param scale Pixels of the canvas per device pixel. */
function renderViews(
  renderer: WebGLRenderer,
  scene: Scene,
  views: readonly View[],
  scale: number,
): void {
  const { width, height } = renderer.domElement;
  const toPixel = (position: number) => Math.round(position * scale);
  for (const [i, view] of views.entries()) {
    const { left, top, right, bottom } = view.area;
    const [across, down] = [toPixel(right) - toPixel(left), toPixel(bottom) - toPixel(top)];
    const rectangle = new Vector4(toPixel(left), height - toPixel(bottom), across, down);
    renderer.setViewport(rectangle);
    renderer.setScissor(rectangle);
    // The first view clears the whole canvas, and draws the shadows for all views.
    renderer.setScissorTest(i > 0);
    renderer.shadowMap.autoUpdate = i === 0;
    view.prepare();
    renderer.render(scene, view.camera);
  }
  renderer.setScissorTest(false);
  renderer.setViewport(0, 0, width, height);
}

function driverOf(context: WebGL2RenderingContext): string {
  const name = context.getParameter(context.RENDERER) as string;
  // Firefox names the driver here, and warns if the extension is used.
  const info = name.startsWith('WebKit') && context.getExtension('WEBGL_debug_renderer_info');
  return info ? (context.getParameter(info.UNMASKED_RENDERER_WEBGL) as string) : name;
}

let instance: Gpu | undefined;

export function gpu(): Gpu {
  instance ??= new Gpu();
  return instance;
}
