import { type Camera, type Scene, WebGLRenderer } from 'three';
import { now, Timer } from '../../core/clock.js';
import type { Frame } from './frame.js';

/** A context that the browser has not given back by then is replaced. */
const RETRY = 5000;

/** The page's one WebGL context. It draws each scene in turn. The last keeps the canvas, which saves it a copy. */
class Gpu {
  readonly #watchers = new Set<() => void>();
  readonly #retry = new Timer(() => this.#replace());
  /** The frame whose picture is on the canvas. */
  #holder: Frame | undefined;
  #renderer = this.#create();

  /** None where the browser has no WebGL. */
  get renderer(): WebGLRenderer | undefined {
    return this.#renderer;
  }

  get state(): 'ready' | 'lost' | 'missing' {
    if (!this.#renderer) return 'missing';
    return this.#renderer.getContext().isContextLost() ? 'lost' : 'ready';
  }

  /** Calls back when the context is lost, and when it is back. */
  watch(watcher: () => void, signal: AbortSignal): void {
    this.#watchers.add(watcher);
    signal.addEventListener('abort', () => this.#watchers.delete(watcher));
    if (this.state === 'lost' && !this.#retry.running) this.#replace();
  }

  /** Returns whether the frame has a picture now. */
  draw(
    frame: Frame,
    scene: Scene,
    camera: Camera,
    size: { width: number; height: number },
  ): boolean {
    const renderer = this.#renderer;
    if (!renderer || this.state !== 'ready') return false;
    const canvas = renderer.domElement;
    if (this.#holder !== frame && this.#holder?.outdated === false) this.#holder.keep(canvas);
    this.#holder = frame;
    const shrink = Math.min(
      1,
      renderer.capabilities.maxTextureSize / Math.max(size.width, size.height),
    );
    const [width, height] = [Math.ceil(size.width * shrink), Math.ceil(size.height * shrink)];
    if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
    renderer.render(scene, camera);
    // Once all scenes have drawn, so that it moves once at most.
    queueMicrotask(() => this.#holder === frame && frame.show(canvas));
    return true;
  }

  /** Leaves a frame with no picture. */
  clear(frame: Frame): void {
    if (this.#holder === frame) this.#holder = undefined;
    frame.clear();
  }

  #create(): WebGLRenderer | undefined {
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('webgl2', { antialias: true, preserveDrawingBuffer: true });
    if (!context || context.isContextLost()) return undefined;
    const renderer = new WebGLRenderer({ canvas, context, alpha: true });
    renderer.setClearAlpha(0);
    renderer.shadowMap.enabled = true;
    for (const type of ['webglcontextlost', 'webglcontextrestored'])
      canvas.addEventListener(type, () => renderer === this.#renderer && this.#changed());
    return renderer;
  }

  #replace(): void {
    const next = this.#create();
    if (next) {
      this.#renderer?.dispose();
      this.#renderer = next;
    }
    this.#changed();
  }

  #changed(): void {
    this.#retry.start(this.state === 'lost' && this.#watchers.size ? now() + RETRY : Infinity);
    for (const watcher of this.#watchers) watcher();
  }
}

let shared: Gpu | undefined;

export const gpu = (): Gpu => (shared ??= new Gpu());
