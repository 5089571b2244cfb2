import type { Box } from '../../nodes/box.js';
import type { SpaceRenderer } from '../../render/three/renderer.js';
import type { Viewpoint } from '../../render/three/viewpoint.js';
import { SceneFrame } from '../input/scene-frame.js';
import { OrbitInput } from './orbit-input.js';

interface ViewFramesOptions {
  /** An element that lies exactly over the canvas, and gets the pointer events. */
  readonly layer: HTMLElement;
  /** The element of the main view. */
  readonly mainElement: HTMLElement;
  readonly cancelTouches: () => void;
}

/** Gives each view of a 3D scene its orbiting, and an element for its outline and its focus. */
export class ViewFrames {
  readonly #orbits = new Map<Viewpoint, OrbitInput>();
  readonly #frame: SceneFrame;

  constructor(
    readonly renderer: SpaceRenderer,
    readonly options: ViewFramesOptions,
  ) {
    this.#frame = new SceneFrame(renderer.scene, options.layer);
  }

  refresh(): void {
    const { main, all, shown } = this.renderer.space.viewpoints;
    const insets = all.filter((viewpoint) => viewpoint !== main);
    for (const [viewpoint, orbit] of this.#orbits) {
      if (viewpoint === main || insets.includes(viewpoint)) continue;
      this.#orbits.delete(viewpoint);
      orbit.dispose();
      orbit.options.focusable.remove();
    }
    let previous = this.options.mainElement;
    this.#orbitOf(main, () => previous).refresh();
    for (const viewpoint of insets) {
      const orbit = this.#orbitOf(viewpoint, () => insertFrameAfter(previous));
      previous = orbit.options.focusable;
      previous.style.inset = insetOf(viewpoint.shown!, shown!);
      orbit.refresh();
    }
    // A swipe up or down still scrolls the page.
    this.options.layer.style.touchAction = all.some(({ node }) => node?.props.orbit) ? 'pan-y' : '';
  }

  dispose(): void {
    for (const orbit of this.#orbits.values()) orbit.dispose();
    this.options.layer.style.touchAction = '';
  }

  #orbitOf(viewpoint: Viewpoint, createElement: () => HTMLElement): OrbitInput {
    let orbit = this.#orbits.get(viewpoint);
    if (!orbit) {
      const { cancelTouches } = this.options;
      const options = { frame: this.#frame, focusable: createElement(), cancelTouches };
      orbit = new OrbitInput(this.renderer, viewpoint, options);
      this.#orbits.set(viewpoint, orbit);
    }
    return orbit;
  }
}

function insertFrameAfter(previous: HTMLElement): HTMLElement {
  const frame = Object.assign(document.createElement('div'), { className: 'viewport' });
  previous.after(frame);
  return frame;
}

/** The CSS `inset` that puts an element on an area of the picture. */
function insetOf(area: Box, picture: Box): string {
  const [width, height] = [picture.right - picture.left, picture.bottom - picture.top];
  const fractions = [
    (area.top - picture.top) / height,
    (picture.right - area.right) / width,
    (picture.bottom - area.bottom) / height,
    (area.left - picture.left) / width,
  ];
  return fractions.map((fraction) => `${100 * fraction}%`).join(' ');
}
