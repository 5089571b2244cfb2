const waiting = new Set<() => void>();
const computations = new Set<() => void>();
let depth = 0;

/** Sets several tags as one update, so that no alarm is evaluated on half of a message. */
export function batchTagUpdates(work: () => void): void {
  depth++;
  try {
    work();
  } finally {
    if (depth === 1 && computations.size) runAll(computations);
    depth--;
    if (!depth) runAll(waiting);
  }
}

/** Runs a task once the present batch has ended, or at once if there is none. */
export function afterTagUpdates(task: () => void): void {
  if (depth) waiting.add(task);
  else task();
}

/**
 * Runs a task that derives tags from others, as the last part of the present batch. Outside a batch, the task
 * waits for a microtask, since a script may set more tags.
 */
export function computeAfterTagUpdates(task: () => void): void {
  if (!depth && !computations.size) queueMicrotask(() => batchTagUpdates(() => {}));
  computations.add(task);
}

export const isBatchingTagUpdates = (): boolean => depth > 0;

function runAll(tasks: Set<() => void>): void {
  for (const task of tasks) {
    tasks.delete(task);
    task();
  }
}
