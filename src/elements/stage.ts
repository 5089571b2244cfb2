import type { SceneNode } from '../core/node.js';
import { Scene } from '../core/scene.js';
import { Surface, type SurfaceParts } from '../render/page/surface.js';
import { deliverThroughDom } from './markup/dom-events.js';

/** A scene that is running on a canvas in an element's shadow root. */
export class Stage {
  readonly scene: Scene;
  readonly surface: Surface;
  readonly #shadow: ShadowRoot;
  readonly #sizing = new CSSStyleSheet();
  #size = '';

  constructor(root: SceneNode, parts: SurfaceParts) {
    this.#shadow = parts.host.shadowRoot!;
    this.#shadow.adoptedStyleSheets.push(this.#sizing);
    this.scene = new Scene(root);
    this.scene.courier = deliverThroughDom;
    this.surface = new Surface(this.scene, parts);
  }

  /** Sets the size that the element has where CSS gives none. */
  setNaturalSize(width: number, height: number): void {
    const size = `contain-intrinsic-size: ${width}px ${height}px; aspect-ratio: ${width} / ${height}`;
    if (size === this.#size) return;
    this.#sizing.replaceSync(`:host { ${(this.#size = size)} }`);
    this.surface.suspect();
  }

  dispose(): void {
    this.surface.dispose();
    this.scene.dispose();
    const sheets = this.#shadow.adoptedStyleSheets;
    sheets.splice(sheets.indexOf(this.#sizing), 1);
  }
}
