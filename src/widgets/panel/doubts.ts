import type { TagStore } from '../../data/tag-store.js';
import { composedParent } from '../../elements/markup/composed-tree.js';
import type { Say } from './say.js';

/** A command that may not have had its effect. */
export interface Doubt {
  /** Its `subject` names the control and the tag. */
  readonly seat: { readonly store: TagStore; readonly tag: string; readonly subject: string };
  readonly words: (say: Say) => string;
  /** The control that shows it. There is none once that has left the page. */
  readonly element: Element | undefined;
  /** True if a machine may be running. */
  readonly grave?: boolean;
}

const doubts = new Map<object, Doubt>();

export const doubtWatchers = new Set<() => void>();

/** Takes note of what one holder is in doubt about now, if anything. */
export function noteDoubt(holder: object, doubt: Doubt | undefined): void {
  if (doubt) doubts.set(holder, doubt);
  else if (!doubts.delete(holder)) return;
  for (const watcher of doubtWatchers) watcher();
}

/** Those that no control shows now: the gravest of each subject. */
export function unseenDoubts(): Doubt[] {
  const unseen = [...doubts.values()].filter(({ element }) => !isOnScreen(element));
  return unseen.filter(
    ({ seat, grave }) =>
      grave || !unseen.some((other) => other.grave && other.seat.subject === seat.subject),
  );
}

export function dismissDoubt({ seat }: Doubt): void {
  for (const [holder, doubt] of doubts)
    if (doubt.seat.subject === seat.subject) noteDoubt(holder, undefined);
}

/** False for a control that has left the page, or whose view is not active. */
export function isOnScreen(element: Element | undefined): boolean {
  for (let above = element; above; above = composedParent(above)) {
    if (above.matches('cgi-view:not(:state(active))')) return false;
  }
  return !!element?.isConnected;
}
