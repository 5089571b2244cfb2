import type { SceneNode } from '../core/node.js';
import type { View } from './view.js';

/** The live views, grouped by their container, in the order in which they started. */
export const viewGroups = new Map<unknown, Set<View>>();

/** The open pop-ups, in the order in which they were opened. */
export const popups = new Set<View>();

export const allViews = (): View[] => [...viewGroups.values()].flatMap((group) => [...group]);

export function joinGroup(view: View, group: unknown): void {
  const views = viewGroups.get(group) ?? new Set();
  views.add(view);
  viewGroups.set(group, views);
}

export function leaveGroup(view: View, group: unknown): void {
  viewGroups.get(group)?.delete(view);
  if (!viewGroups.get(group)?.size) viewGroups.delete(group);
}

export function popupAround(node: SceneNode | undefined): View | undefined {
  while (node && !(node.kind === 'view' && (node as View).props.popup)) node = node.parent;
  return node as View | undefined;
}

/**
 * The stacking level of a node: 0 on the screen, and higher in each pop-up that was opened later.
 */
export const stackingLevelOf = (node: SceneNode): number => popupAround(node)?.openOrder ?? 0;
