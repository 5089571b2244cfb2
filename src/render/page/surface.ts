import { request, runFrame } from '../../core/loop.js';
import type { Scene } from '../../core/scene.js';
import { losePixels } from '../canvas/bitmaps.js';
import { CanvasRenderer, type Viewport } from '../canvas/renderer.js';
import { inViewport, measure, type Size } from './measure.js';
import { PageStyle } from './page-style.js';
import { pageWatch } from './page-watch.js';

export interface SurfaceParts {
  /** The element that the page sees. */
  readonly host: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  /** A hidden element that inherits the host's CSS. */
  readonly probeHost: HTMLElement;
  /** The scene's coordinate system. With none, scene units are CSS pixels. */
  readonly viewBox?: () => { width: number; height: number } | undefined;
}

/** Shows a scene on a page: sharp, in the page's theme, and drawn only while it is on screen. */
export class Surface {
  readonly host: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly style: PageStyle;
  renderer: Pick<CanvasRenderer, 'draw' | 'reset' | 'dispose' | 'requestDraw'>;
  readonly #scene: Scene;
  readonly #viewBox: SurfaceParts['viewBox'];
  #viewport: Viewport | undefined;
  #measured = '';
  #onScreen = false;
  #outdated = true;
  #hidden = false;

  constructor(scene: Scene, { host, canvas, probeHost, viewBox }: SurfaceParts) {
    this.host = host;
    this.canvas = canvas;
    this.#scene = scene;
    this.#viewBox = viewBox;
    this.style = new PageStyle(probeHost, () => this.requestCheck());
    this.renderer = new CanvasRenderer(scene, canvas, this.style, () => this.#invalidate());
    canvas.addEventListener('contextrestored', losePixels);
    this.#setHidden(true);
    this.updateMotion();
    pageWatch().add(this);
  }

  /** Whether it may have scrolled into or out of view since the intersection observer last reported. */
  get mayHaveScrolled(): boolean {
    return !!this.#viewport && this.#outdated && this.#onScreen !== inViewport(this.canvas);
  }

  /** Has its size and theme checked soon. */
  requestCheck(): void {
    pageWatch().requestCheck(this);
  }

  checkSize(): void {
    const size = measure(this.canvas);
    const viewBox = this.#viewBox?.();
    const measured = JSON.stringify([size, viewBox]);
    if (measured === this.#measured) return;
    this.#measured = measured;
    this.#viewport = size && this.#fit(size, viewBox ?? size);
    if (size && !this.#onScreen && inViewport(this.canvas)) {
      this.setOnScreen(true);
      pageWatch().confirmOnScreen(this);
    }
    this.#outdated = true;
    this.#schedule();
  }

  checkTheme(): void {
    if (this.#viewport && this.style.changed()) this.renderer.reset();
  }

  setOnScreen(onScreen: boolean): void {
    this.#onScreen = onScreen;
    this.updateMotion();
    if (this.#outdated) this.#schedule();
  }

  updateMotion(): void {
    this.#scene.motion = this.#onScreen && pageWatch().wantsMotion;
  }

  /** Draws for printing, where the whole page is in view. */
  print(): void {
    runFrame();
    this.#paint();
  }

  dispose(): void {
    pageWatch().remove(this);
    this.renderer.dispose();
    this.style.dispose();
    this.#viewport = undefined;
    this.canvas.width = this.canvas.height = 0;
  }

  /** Centres the view box in the canvas, as large as fits. */
  #fit(size: Size, { width, height }: { width: number; height: number }): Viewport {
    const { deviceWidth, deviceHeight } = size;
    const scale = Math.min(deviceWidth / width, deviceHeight / height);
    const e = Math.round((deviceWidth - width * scale) / 2);
    const f = Math.round((deviceHeight - height * scale) / 2);
    this.#scene.extent = {
      width,
      height,
      zoom: Math.min(size.width / width, size.height / height),
    };
    return {
      width: deviceWidth,
      height: deviceHeight,
      pixelRatio: deviceWidth / size.width,
      matrix: { a: scale, b: 0, c: 0, d: scale, e, f },
    };
  }

  #invalidate(): void {
    if (this.#outdated) return;
    this.#outdated = true;
    this.#schedule();
  }

  #schedule(): void {
    if (this.#onScreen && this.#viewport) request('draw', this.draw);
    // A sudden scroll shows the canvas before it can be redrawn, and must not reveal old values.
    else this.#setHidden(true);
  }

  /** Brings the canvas up to date, if it is on screen. */
  readonly draw = (): void => {
    if (this.#onScreen) this.#paint();
  };

  #paint(): void {
    if (!this.#viewport || !this.#outdated) return;
    this.#outdated = false;
    this.renderer.draw(this.#viewport);
    this.#setHidden(false);
  }

  #setHidden(hidden: boolean): void {
    if (hidden !== this.#hidden) this.canvas.style.visibility = hidden ? 'hidden' : '';
    this.#hidden = hidden;
  }
}
