import type { CSSResult } from 'lit';
import type { SceneNode } from '../../core/node.js';
import { Scene } from '../../core/scene.js';
import { Surface, type SurfaceParts } from '../../render/page/surface.js';
import { deliverThroughDom } from '../events/dom-events.js';
import { adoptStyles } from '../styles.js';

/** A scene that is running on a canvas in an element's shadow root. */
export class Stage {
  readonly scene: Scene;
  readonly surface: Surface;
  #sizing = '';

  constructor(root: SceneNode, parts: SurfaceParts) {
    this.scene = new Scene(root);
    this.scene.dispatcher = deliverThroughDom;
    this.surface = new Surface(this.scene, parts);
  }

  /** Styles the element, with the size that it has where CSS gives none. */
  setStyles(styles: readonly (CSSResult | string)[], width: number, height: number): void {
    const sizing = `:host { contain-intrinsic-width: ${width}px; aspect-ratio: ${width} / ${height} }`;
    adoptStyles(this.surface.host.shadowRoot!, ...styles, sizing);
    if (sizing !== this.#sizing) this.surface.requestCheck();
    this.#sizing = sizing;
  }

  dispose(): void {
    this.surface.dispose();
    this.scene.dispose();
  }
}
