import type { SceneNode } from '../core/node.js';
import { Scene } from '../core/scene.js';
import { Surface, type SurfaceParts } from '../render/page/surface.js';
import { deliverThroughDom } from './markup/dom-events.js';

/** A scene that is running on a canvas in an element's shadow root. */
export class Stage {
  readonly scene: Scene;
  readonly surface: Surface;
  readonly #shadow: ShadowRoot;
  #sizing: CSSStyleSheet | undefined;

  constructor(root: SceneNode, parts: SurfaceParts) {
    this.#shadow = parts.host.shadowRoot!;
    this.scene = new Scene(root);
    this.scene.courier = deliverThroughDom;
    this.surface = new Surface(this.scene, parts);
  }

  /** Sets the size that the element has where CSS gives none. */
  setNaturalSize(width: number, height: number): void {
    this.#adopt(sizingSheet(width, height));
  }

  dispose(): void {
    this.#adopt(undefined);
    this.surface.dispose();
    this.scene.dispose();
  }

  #adopt(sizing: CSSStyleSheet | undefined): void {
    if (sizing === this.#sizing) return;
    const others = this.#shadow.adoptedStyleSheets.filter((sheet) => sheet !== this.#sizing);
    this.#shadow.adoptedStyleSheets = others.concat(sizing ?? []);
    this.#sizing = sizing;
    this.surface.suspect();
  }
}

const sheets = new Map<string, CSSStyleSheet>();

/** Equal elements share a sheet, which lets the browser share its work on them. */
function sizingSheet(width: number, height: number): CSSStyleSheet {
  const rule = `:host { contain-intrinsic-width: ${width}px; aspect-ratio: ${width} / ${height} }`;
  let sheet = sheets.get(rule);
  if (!sheet) {
    if (sheets.size >= 100) sheets.clear();
    sheets.set(rule, (sheet = new CSSStyleSheet()));
    sheet.replaceSync(rule);
  }
  return sheet;
}
