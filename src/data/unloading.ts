import type { Host } from '../core/host.js';

/**
 * Records why markup leaves the page. If the markup's view unloads, its alarms continue. If the markup is
 * removed permanently, its alarms end.
 */
export const unloading = {
  /** The view that is removing its content at this moment. */
  view: undefined as Host | undefined,
  /** Called when a view is itself removed, which ends the alarms of its unloaded content. */
  watchers: new Set<() => void>(),
  /**
   * Called with the tags that have alarms in a view that has never been opened. The list is empty once the
   * view has opened or been removed.
   */
  onUnopened: undefined as ((view: Host, tags: readonly string[]) => void) | undefined,
};

/** Whether an element is off the page only until its view is opened again. */
export function isInUnloadedView(host: Host | undefined): boolean {
  const view = host?.unloadedBy;
  return !!view && (!!view.connected || isInUnloadedView(view));
}
