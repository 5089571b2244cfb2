import type { CSSResult } from 'lit';
import type { SceneNode } from '../../core/node.js';
import { Scene } from '../../core/scene.js';
import { type SceneArea, Surface, type SurfaceOptions } from '../../render/page/surface.js';
import { deliverThroughDom } from '../events/dom-events.js';
import { adoptStyles } from '../styles.js';

/** A scene that is running on a canvas of its own, in an element's shadow root. */
export interface Stage {
  readonly scene: Scene;
  readonly surface: Surface;
}

/** Starts a scene whose events travel through the DOM. Animation is off until a surface shows the scene. */
export function startScene(root: SceneNode): Scene {
  const scene = new Scene(root);
  scene.dispatcher = deliverThroughDom;
  scene.motion = false;
  return scene;
}

/** Shows one scene on the whole of a canvas. */
export const surfaceFor = (
  scene: Scene,
  elements: Omit<SurfaceOptions, 'layOut'>,
  viewBox?: () => SceneArea['viewBox'],
): Surface =>
  new Surface({ ...elements, layOut: (bounds) => [{ scene, bounds, viewBox: viewBox?.() }] });

/** Styles an element, with the size that it has where CSS gives none. Returns whether the styles are new. */
export function setStageStyles(
  shadow: ShadowRoot,
  styles: readonly (CSSResult | string)[],
  { width, height }: { readonly width: number; readonly height: number },
): boolean {
  const sizing = `:host { contain-intrinsic-width: ${width}px; aspect-ratio: ${width} / ${height} }`;
  return adoptStyles(shadow, ...styles, sizing);
}
