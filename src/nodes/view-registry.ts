import type { SceneNode } from '../core/node.js';
import { type Problem, quote } from '../core/problem.js';
import { didYouMean } from '../core/suggest.js';
import type { View } from './view.js';

/** The live views, grouped by their container, in the order in which they started. */
export const viewGroups = new Map<unknown, Set<View>>();

/** The open pop-ups, in the order in which they were opened. */
export const popups = new Set<View>();

/** The live views that have `route`. */
export const routedViews = new Set<View>();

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

/**
 * Finds a view by its name. Each use of a component has views of the same name, so the nearest view is meant.
 * @param containers The nodes or DOM nodes around the caller, from the innermost out.
 */
export function findView(name: string, containers: readonly unknown[]): View | undefined {
  const hasName = ({ props }: View) => props.name === name;
  for (const container of containers) {
    for (const view of viewGroups.get(container) ?? []) if (hasName(view)) return view;
  }
  const views = allViews();
  return views.find((view) => hasName(view) && !view.parent) ?? views.find(hasName);
}

/** The mistake of naming a view that is not on the page. A precheck allows for views that are not loaded yet. */
export function missingView(name: string, { isPrecheck = false } = {}): Problem | undefined {
  const views = allViews();
  const names = views.map(({ props }) => props.name).filter((each) => each !== undefined);
  const hint = didYouMean(name, names);
  if (isPrecheck && !hint && views.some(({ page }) => page?.unloaded)) return undefined;
  return { code: 'broken-reference', message: `there is no view ${quote(name)}.${hint}` };
}

export function popupAround(node: SceneNode | undefined): View | undefined {
  while (node && !(node.kind === 'view' && (node as View).props.popup)) node = node.parent;
  return node as View | undefined;
}

/**
 * The stacking level of a node: 0 on the screen, and higher in each pop-up that was opened later.
 */
export const stackingLevelOf = (node: SceneNode): number => popupAround(node)?.openOrder ?? 0;
