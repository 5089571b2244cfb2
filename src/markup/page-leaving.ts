import { running } from '../data/tags/source.js';

/**
 * Ends the commands that are still waiting for their connection before the page unloads. Otherwise
 * they would be lost without notice.
 */
export function watchPageLeaving(view: Window | null): void {
  view?.addEventListener('beforeunload', settleCommands);
  // Safari on iOS fires only `pagehide`.
  view?.addEventListener('pagehide', settleCommands);
}

function settleCommands(event: Event): void {
  const interrupted = [...running.sources].filter((source) => source.pageLeaving());
  // The browser then asks for confirmation, so the operator can stay and see the result.
  if (interrupted.length) event.preventDefault();
}
