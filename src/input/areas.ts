import { lineageOf } from '../core/ancestors.js';
import { isTouchable, type SceneNode } from '../core/node.js';
import type { Picker, Scene } from '../core/scene.js';
import { popupAround, popups } from '../nodes/view-registry.js';
import type { View } from '../nodes/view.js';

export const isEnabled = (node: SceneNode): boolean =>
  !lineageOf(node).some(({ props }) => props.disabled);

/** The node that takes the input for a node: the node itself, or its nearest touchable ancestor. */
export const controlOf = (node: SceneNode): SceneNode => lineageOf(node).find(isTouchable) ?? node;

/** Whether a node is touchable and visible, and is not behind a modal pop-up. The node may be disabled. */
export const isExposed = (node: SceneNode): boolean => isTouchable(node) && isInView(node);

/** Whether a node is visible, and is not behind a modal pop-up. */
export function isInView(node: SceneNode): boolean {
  const lineage = lineageOf(node);
  if (!node.live) return false;
  if (lineage.some(({ props, blank }) => props.hidden || blank)) return false;
  return !isBehindModal(node);
}

const isOpenModalIn = (popup: View, scene: Scene | undefined): boolean =>
  popup.props.modal && popup.scene === scene && popup.shown;

export function isBehindModal(node: SceneNode): boolean {
  for (const popup of [...popups].reverse()) {
    if (lineageOf(node).includes(popup)) return false;
    if (isOpenModalIn(popup, node.scene)) return true;
  }
  return false;
}

/** Whether a node takes input now. */
export const isReachable = (node: SceneNode): boolean => isExposed(node) && isEnabled(node);

const isTouchableOrPopup = (node: SceneNode) => isTouchable(node) || popupAround(node) === node;

/**
 * The touchable nodes at a point, topmost first. A group is hit through the shapes that it holds.
 * `isCoveredByPopup` is true if a pop-up is at the point or is modal. The scene itself then gets no touch.
 */
export function areasAt(
  scene: Scene,
  picker: Picker,
  x: number,
  y: number,
): { areas: SceneNode[]; isCoveredByPopup: boolean } {
  const shapes = picker.pick(x, y, isTouchableOrPopup);
  // A node under a pop-up cannot be seen, and must not be pressed.
  const coveringPopup = shapes.map(popupAround).find(Boolean);
  const hit = [...new Set(shapes.flatMap(lineageOf))].filter(isReachable);
  const hasOpenModal = [...popups].some((popup) => isOpenModalIn(popup, scene));
  return {
    areas: coveringPopup ? hit.filter((area) => popupAround(area) === coveringPopup) : hit,
    isCoveredByPopup: !!coveringPopup || hasOpenModal,
  };
}
