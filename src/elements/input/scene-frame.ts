import type { Scene } from '../../core/scene.js';
import { type Box, box, type Point } from '../../nodes/box.js';
import { untransformPoint } from '../../nodes/matrix.js';

/** Converts between the page and a scene, through any CSS zoom and flat transform. */
export class SceneFrame {
  readonly #corners: HTMLElement[];

  /** @param layer An element that lies exactly over the scene's picture. */
  constructor(
    readonly scene: Scene,
    readonly layer: HTMLElement,
  ) {
    // A transformed element's own rectangle is only the box around it. Three points tell all.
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

  toScene({ clientX, clientY }: MouseEvent): Point {
    const [origin, right, bottom] = this.#corners.map((corner) =>
      corner.getBoundingClientRect(),
    ) as [DOMRect, DOMRect, DOMRect];
    const [a, b, c, d] = [
      right.x - origin.x,
      right.y - origin.y,
      bottom.x - origin.x,
      bottom.y - origin.y,
    ];
    const onPage = { a, b, c, d, e: origin.x, f: origin.y };
    const { x: across, y: down } = untransformPoint(onPage, { x: clientX, y: clientY });
    const shown = this.shown;
    return {
      x: shown.left + across * (shown.right - shown.left),
      y: shown.top + down * (shown.bottom - shown.top),
    };
  }

  /** What the picture covers, in scene units. Its view box is centred in that. */
  get shown(): Box {
    const { width, height, zoom } = this.scene.view;
    const style = getComputedStyle(this.layer);
    const side = (parseFloat(style.width) / zoom - width) / 2;
    const top = (parseFloat(style.height) / zoom - height) / 2;
    return box(-side, -top, width + side, height + top);
  }
}
