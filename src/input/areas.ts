import { lineageOf } from '../core/lineage.js';
import type { SceneNode } from '../core/node.js';
import type { Picker } from '../core/picker.js';
import type { Scene } from '../core/scene.js';
import { popupAround, popups } from '../nodes/view-registry.js';
import type { View } from '../nodes/view.js';

export const isEnabled = (node: SceneNode): boolean =>
  !lineageOf(node).some(({ props }) => props.disabled);

/** Whether an operator can see a touchable node, and no modal pop-up keeps them from it. */
export function isOffered(node: SceneNode): boolean {
  const lineage = lineageOf(node);
  if (!node.live || !node.props.touchable) return false;
  if (lineage.some(({ props, blank }) => props.hidden || blank)) return false;
  return !isBehindModal(node);
}

const blocks = (popup: View, scene: Scene | undefined): boolean =>
  popup.props.modal && popup.scene === scene && popup.shown;

export function isBehindModal(node: SceneNode): boolean {
  for (const popup of [...popups].reverse()) {
    if (lineageOf(node).includes(popup)) return false;
    if (blocks(popup, node.scene)) return true;
  }
  return false;
}

export const isReachable = (node: SceneNode): boolean => isOffered(node) && isEnabled(node);

const matters = (node: SceneNode) => node.props.touchable || popupAround(node) === node;

/**
 * The touchable nodes at a point, topmost first. A group is hit through the shapes that it holds.
 * Where a pop-up is in the way, the scene itself is `shielded` too.
 */
export function areasAt(
  scene: Scene,
  picker: Picker,
  x: number,
  y: number,
): { areas: SceneNode[]; shielded: boolean } {
  const shapes = picker.pick(x, y, matters);
  // What a pop-up covers can't be seen, and must not be pressed.
  const cover = shapes.map(popupAround).find(Boolean);
  const hit = [...new Set(shapes.flatMap(lineageOf))].filter(isReachable);
  const modal = [...popups].some((popup) => blocks(popup, scene));
  return {
    areas: cover ? hit.filter((area) => popupAround(area) === cover) : hit,
    shielded: !!cover || modal,
  };
}
