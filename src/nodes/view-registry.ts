import type { SceneNode } from '../core/node.js';
import type { View } from './view.js';

/** The live views, by what they stand in, each in the order in which they started. */
export const viewGroups = new Map<unknown, Set<View>>();

/** The open pop-ups, in the order in which they were opened. */
export const popups = new Set<View>();

export const allViews = (): View[] => [...viewGroups.values()].flatMap((group) => [...group]);

export function joinGroup(view: View, group: unknown): void {
  viewGroups.set(group, (viewGroups.get(group) ?? new Set()).add(view));
}

export function leaveGroup(view: View, group: unknown): void {
  viewGroups.get(group)?.delete(view);
  if (!viewGroups.get(group)?.size) viewGroups.delete(group);
}

export function popupAround(node: SceneNode | undefined): View | undefined {
  while (node && !(node.kind === 'view' && (node as View).props.popup)) node = node.parent;
  return node as View | undefined;
}

/** How high a node lies: 0 on the screen, and higher in each pop-up that opened later. */
export const planeOf = (node: SceneNode): number => popupAround(node)?.openedAs ?? 0;
