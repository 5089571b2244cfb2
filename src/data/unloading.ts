import type { Host } from '../core/host.js';

/**
 * Records why markup leaves the page. If its view unloads, its alarms go on. If it is removed for
 * good, they end.
 */
export const unloading = {
  /** The view that is taking its content off the page just now. */
  view: undefined as Host | undefined,
  /** Called when a view has left the page, and with it all that it had unloaded. */
  watchers: new Set<() => void>(),
  /** Told of the tags that have alarms in a view which has never been opened. The list is empty once it has opened or gone. */
  onUnopened: undefined as ((view: Host, tags: readonly string[]) => void) | undefined,
};

/** Whether markup is off the page only until its view is opened again. */
export function awaitsReload(host: Host | undefined): boolean {
  const view = host?.unloadedBy;
  return !!view && (!!view.connected || awaitsReload(view));
}
