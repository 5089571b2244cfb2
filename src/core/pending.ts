let apply: (() => void) | undefined;

/** Names the layer, such as markup, that holds changes back in order to apply them together. */
export function holdsChanges(applyChanges: () => void): void {
  apply = applyChanges;
}

/** Brings the tree up to date with that layer. Cheap when nothing is waiting. */
export function applyPending(): void {
  apply?.();
}
