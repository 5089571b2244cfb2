import { batch } from '../../core/lifecycle.js';
import { request } from '../../core/loop.js';
import type { Scene, SceneObserver } from '../../core/scene.js';
import { type Box, box } from '../../nodes/box.js';
import { losePixels } from '../canvas/bitmaps.js';
import { CanvasRenderer, type Pane, type Viewport } from '../canvas/renderer.js';
import { inViewport, measure, type Size } from './measure.js';
import { PageStyle } from './page-style.js';
import { pageWatch } from './page-watch.js';

/** Where a scene lies on a canvas, in CSS pixels. */
export interface SceneArea {
  readonly scene: Scene;
  readonly bounds: Box;
  /** The scene's coordinate system. Without one, scene units are CSS pixels. */
  readonly viewBox?: { readonly width: number; readonly height: number } | undefined;
}

export interface SurfaceOptions {
  /** The element that the page sees. */
  readonly host: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  /** A hidden element that inherits the host's CSS. */
  readonly probeHost: HTMLElement;
  /** Places the scenes on the canvas, whose box is given in CSS pixels. A hidden canvas has no area. */
  readonly layOut: (canvasBounds: Box) => readonly SceneArea[];
}

const NO_AREA = box(0, 0, 0, 0);

type Renderer = SceneObserver & Pick<CanvasRenderer, 'draw' | 'reset' | 'dispose' | 'requestDraw'>;

/** Shows scenes on a canvas of the page: sharp, in the page's theme, and drawn only while on screen. */
export class Surface {
  readonly host: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly style: PageStyle;
  #renderer: Renderer;
  readonly #layOut: SurfaceOptions['layOut'];
  #scenes: readonly Scene[] = [];
  #scenesOffScreen: WeakSet<Scene> | undefined;
  #viewport: Viewport | undefined;
  #layoutKey = '';
  #onScreen = false;
  #outdated = true;
  #hasPainted = false;
  #hidden = false;

  constructor({ host, canvas, probeHost, layOut }: SurfaceOptions) {
    this.host = host;
    this.canvas = canvas;
    this.#layOut = layOut;
    this.style = new PageStyle(probeHost, () => this.requestCheck());
    this.#renderer = new CanvasRenderer(canvas, this.style, () => this.#invalidate());
    canvas.addEventListener('contextrestored', losePixels);
    this.#setScenes(layOut(NO_AREA).map(({ scene }) => scene));
    pageWatch().add(this);
  }

  get renderer(): Renderer {
    return this.#renderer;
  }

  replaceRenderer(renderer: Renderer): void {
    for (const { observers } of this.#scenes) {
      observers.delete(this.#renderer);
      observers.add(renderer);
    }
    this.#renderer.dispose();
    this.#renderer = renderer;
  }

  /** Whether the canvas may have scrolled into or out of view since the intersection observer last reported. */
  get mayHaveScrolled(): boolean {
    return !!this.#viewport && this.#outdated && this.#onScreen !== inViewport(this.canvas);
  }

  /** Schedules a check of the layout and the theme. */
  requestCheck(): void {
    pageWatch().requestCheck(this);
  }

  /** Measures the canvas, and places the scenes on it. Returns whether anything has changed. */
  checkLayout(): boolean {
    const size = measure(this.canvas);
    const areas = this.#layOut(size ? box(0, 0, size.width, size.height) : NO_AREA);
    const key = JSON.stringify([size, areas.map(({ bounds, viewBox }) => [bounds, viewBox])]);
    const hasSameScenes = areas.every(({ scene }, i) => scene === this.#scenes[i]);
    if (key === this.#layoutKey && hasSameScenes) return false;
    this.#layoutKey = key;
    this.#setScenes(areas.map(({ scene }) => scene));
    this.#viewport = size && areas.length ? viewportOf(size, areas) : undefined;
    // An unused canvas must not even be cleared: in a PDF, that erases whatever lies under it.
    if (!areas.length) this.#releasePixels();
    if (size && !this.#onScreen && inViewport(this.canvas)) {
      this.setOnScreen(true);
      pageWatch().confirmOnScreen(this);
    }
    this.#outdated = true;
    this.#schedule();
    return true;
  }

  checkTheme(): void {
    if (this.#viewport && this.style.changed()) this.renderer.reset();
  }

  setOnScreen(onScreen: boolean): void {
    this.#onScreen = onScreen;
    this.updateMotion();
    if (this.#outdated) this.#schedule();
  }

  /** For a scene that covers only a part of the canvas. */
  setSceneOnScreen(scene: Scene, onScreen: boolean): void {
    this.#scenesOffScreen ??= new WeakSet();
    if (onScreen) this.#scenesOffScreen.delete(scene);
    else this.#scenesOffScreen.add(scene);
    if (scene.observers.has(this.#renderer)) this.#updateMotionOf(scene);
  }

  updateMotion(): void {
    for (const scene of this.#scenes) this.#updateMotionOf(scene);
  }

  #updateMotionOf(scene: Scene): void {
    scene.motion = this.#onScreen && !this.#scenesOffScreen?.has(scene) && pageWatch().wantsMotion;
  }

  /** Draws for printing, where the whole page is in view. */
  print(): void {
    this.#paint();
  }

  dispose(): void {
    pageWatch().remove(this);
    this.#setScenes([]);
    this.#renderer.dispose();
    this.style.dispose();
    this.#viewport = undefined;
    this.#releasePixels();
  }

  #releasePixels(): void {
    this.canvas.width = 0;
    this.canvas.height = 0;
  }

  #setScenes(scenes: readonly Scene[]): void {
    const staying = new Set(scenes);
    for (const scene of this.#scenes) {
      if (staying.has(scene)) continue;
      scene.observers.delete(this.#renderer);
      scene.motion = false;
    }
    for (const scene of scenes) scene.observers.add(this.#renderer);
    this.#scenes = scenes;
    this.updateMotion();
  }

  #invalidate(): void {
    if (this.#outdated) return;
    this.#outdated = true;
    this.#schedule();
  }

  #schedule(): void {
    if (this.#onScreen && this.#viewport) request('draw', this.draw);
    // A sudden scroll shows the canvas before it can be redrawn, and must not reveal old values.
    else if (this.#hasPainted) this.#setHidden(true);
  }

  /** Brings the canvas up to date, if it is on screen. */
  readonly draw = (): void => {
    if (this.#onScreen) this.#paint();
  };

  #paint(): void {
    if (!this.#viewport || !this.#outdated) return;
    this.#outdated = false;
    this.#hasPainted = true;
    this.renderer.draw(this.#viewport);
    this.#setHidden(false);
  }

  #setHidden(hidden: boolean): void {
    if (hidden !== this.#hidden) this.canvas.style.visibility = hidden ? 'hidden' : '';
    this.#hidden = hidden;
  }
}

function viewportOf(size: Size, areas: readonly SceneArea[]): Viewport {
  const panes: Pane[] = [];
  // One batch gives all scenes their new extents together.
  batch(() => areas.forEach((area) => panes.push(fitScene(area, size))));
  const { deviceWidth: width, deviceHeight: height } = size;
  return { width, height, pixelRatio: width / size.width, panes };
}

/** Centres a scene's view box in its area, as large as fits, and gives the scene its extent. */
function fitScene({ scene, bounds, viewBox }: SceneArea, canvas: Size): Pane {
  const cssWidth = bounds.right - bounds.left;
  const cssHeight = bounds.bottom - bounds.top;
  const { width, height } = viewBox ?? { width: cssWidth, height: cssHeight };
  scene.extent = { width, height, zoom: Math.min(cssWidth / width, cssHeight / height) };

  const ratioX = canvas.deviceWidth / canvas.width;
  const ratioY = canvas.deviceHeight / canvas.height;
  // Position and size are rounded separately, so that areas of equal size get equal pixels.
  const [left, top] = [Math.round(bounds.left * ratioX), Math.round(bounds.top * ratioY)];
  const [deviceWidth, deviceHeight] = [
    Math.round(cssWidth * ratioX),
    Math.round(cssHeight * ratioY),
  ];
  const scale = Math.min(deviceWidth / width, deviceHeight / height);
  const e = left + Math.round((deviceWidth - width * scale) / 2);
  const f = top + Math.round((deviceHeight - height * scale) / 2);
  return {
    scene,
    bounds: box(left, top, left + deviceWidth, top + deviceHeight),
    matrix: { a: scale, b: 0, c: 0, d: scale, e, f },
  };
}
