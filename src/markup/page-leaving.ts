import { running } from '../data/tags/source.js';

/** Has commands that still wait for their link settled before the page goes, which would lose them unseen. */
export function watchPageLeaving(view: Window | null): void {
  view?.addEventListener('beforeunload', settleCommands);
  // Safari on iOS fires only this one.
  view?.addEventListener('pagehide', settleCommands);
}

function settleCommands(event: Event): void {
  const interrupted = [...running.sources].filter((source) => source.pageLeaving());
  // The browser then asks the operator, who can stay and see the outcome.
  if (interrupted.length) event.preventDefault();
}
