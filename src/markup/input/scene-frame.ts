import type { Scene } from '../../core/scene.js';
import { type Box, box, type Point } from '../../nodes/box.js';
import { pointInBox } from './corners.js';

/** Converts between the page and a scene, under any CSS zoom and 2D transform. */
export class SceneFrame {
  readonly #corners: HTMLElement[];

  /** @param layer An element that lies exactly over the scene's picture. */
  constructor(
    readonly scene: Scene,
    readonly layer: HTMLElement,
  ) {
    this.#corners = [
      [0, 0],
      [100, 0],
      [0, 100],
    ].map(([left, top]) => {
      const corner = layer.appendChild(document.createElement('s'));
      Object.assign(corner.style, { left: `${left}%`, top: `${top}%` });
      return corner;
    });
  }

  toScene(event: MouseEvent): Point {
    const { x: fractionX, y: fractionY } = pointInBox(this.#corners, event);
    const shown = this.shown;
    return {
      x: shown.left + fractionX * (shown.right - shown.left),
      y: shown.top + fractionY * (shown.bottom - shown.top),
    };
  }

  /** The area that the canvas covers, in scene units. The scene's view box is centred in this area. */
  get shown(): Box {
    const { width, height, zoom } = this.scene.extent;
    const style = getComputedStyle(this.layer);
    const marginX = (parseFloat(style.width) / zoom - width) / 2;
    const marginY = (parseFloat(style.height) / zoom - height) / 2;
    return box(-marginX, -marginY, width + marginX, height + marginY);
  }
}
