import type { SceneNode } from '../core/node.js';
import type { Picker } from '../core/picker.js';
import { popupAround, popups } from '../nodes/view.js';

/** A node, then each that holds it. */
export function lineageOf(node: SceneNode | undefined): SceneNode[] {
  const nodes = [];
  for (; node; node = node.parent) nodes.push(node);
  return nodes;
}

export const isEnabled = (node: SceneNode): boolean =>
  !lineageOf(node).some(({ props }) => props.disabled);

/** Whether an operator can see a touchable node, and no modal pop-up keeps them from it. */
export function isOffered(node: SceneNode): boolean {
  const lineage = lineageOf(node);
  if (!node.live || !node.props.touchable) return false;
  if (lineage.some(({ props, blank }) => props.hidden || blank)) return false;
  for (const popup of [...popups].reverse()) {
    if (lineage.includes(popup)) return true;
    if (popup.props.modal && popup.scene === node.scene && popup.shown) return false;
  }
  return true;
}

export const isReachable = (node: SceneNode): boolean => isOffered(node) && isEnabled(node);

const matters = (node: SceneNode) => node.props.touchable || popupAround(node) === node;

/** The touchable nodes at a point, topmost first. A group is hit through the shapes that it holds. */
export function areasAt(picker: Picker, x: number, y: number): SceneNode[] {
  const shapes = picker.pick(x, y, matters);
  // What a pop-up covers can't be seen, and must not be pressed.
  const cover = shapes.map(popupAround).find(Boolean);
  const visible = cover ? shapes.filter((shape) => lineageOf(shape).includes(cover)) : shapes;
  return [...new Set(visible.flatMap(lineageOf))].filter(isReachable);
}
