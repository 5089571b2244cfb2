import type { CoreObject } from './core-object.js';
import { runAsAutomatic } from './operator-input.js';

export const MAX_NESTING = 256;

/** `start-up.ts` sets `run`. Importing that file here would be a cycle. */
export const afterBatch: { run?: () => void } = {};

const marked = new Set<CoreObject>();
let depth = 0;

/**
 * Applies several changes to the tree as one. Objects start and stop only at the end, so an object
 * that is removed and added again keeps running.
 */
export function batch(change: () => void): void {
  depth++;
  try {
    change();
    // Life cycle hooks may change the tree again.
    while (depth === 1 && marked.size) runAsAutomatic(commit);
  } finally {
    depth--;
  }
  if (!depth) afterBatch.run?.();
}

/**
 * Starts, stops or rebinds an object and its descendants at the end of the batch, according to its
 * position in the tree.
 */
export function markForUpdate(object: CoreObject): void {
  batch(() => marked.add(object));
}

function commit(): void {
  const subtrees = [...marked].flatMap((object) => treePositionOf(object) ?? []);
  marked.clear();
  const running: CoreObject[] = [];
  for (const { object, level, canRun } of subtrees) {
    if (canRun) attachSubtree(object, level, running);
    else stopSubtree(object);
  }
  for (const object of running) {
    if (object.live) object.resume();
    else object.start();
  }
  for (const object of running) object.afterStart();
}

/**
 * The position of an object in its tree. Undefined if an ancestor is also marked, because the
 * ancestor's update includes the object.
 */
function treePositionOf(
  object: CoreObject,
): { object: CoreObject; level: number; canRun: boolean } | undefined {
  let root = object;
  let level = 0;
  for (; root.owner && level <= MAX_NESTING; level++) {
    root = root.owner;
    if (marked.has(root)) return undefined;
  }
  // Nothing runs inside an object that is in the wrong place.
  return { object, level, canRun: (object.owner?.live ?? true) && root.isRunningRoot };
}

function attachSubtree(object: CoreObject, level: number, running: CoreObject[]): void {
  if (level > MAX_NESTING) {
    const message = `the element is nested more than ${MAX_NESTING} deep, and is ignored. Flatten the tree.`;
    object.report({ code: 'limit', message });
    return stopSubtree(object);
  }
  const runs = object.attach();
  const message = object.placementError();
  object.setFault('(nesting)', message ? { code: 'wrong-nesting', message } : undefined);
  object.retryFaults();
  if (!runs) return stopSubtree(object);
  running.push(object);
  for (const inner of object.childObjects) attachSubtree(inner, level + 1, running);
}

function stopSubtree(object: CoreObject): void {
  // An object that has not started yet may have been given children that are running.
  const inside = [object];
  for (const next of inside) for (const inner of next.childObjects) inside.push(inner);
  for (const next of inside.reverse()) if (next.live) next.stop();
}

let apply: (() => void) | undefined;

/**
 * Sets the function that applies pending changes. The markup layer collects changes to apply them
 * together.
 */
export function setPendingHandler(applyChanges: () => void): void {
  apply = applyChanges;
}

/** Applies pending changes in markup to the tree. This is cheap when there are none. */
export function applyPending(): void {
  apply?.();
}
