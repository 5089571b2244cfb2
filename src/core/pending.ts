let apply: (() => void) | undefined;

/**
 * Sets the function that applies pending changes. The markup layer collects changes to apply them
 * together.
 */
export function holdsChanges(applyChanges: () => void): void {
  apply = applyChanges;
}

/** Applies pending changes in markup to the tree. This is cheap when there are none. */
export function applyPending(): void {
  apply?.();
}
