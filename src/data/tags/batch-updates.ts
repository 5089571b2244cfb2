const waiting = new Set<() => void>();
let depth = 0;

/** Sets several tags as one update, so that no alarm is evaluated on half of a message. */
export function batchTagUpdates(work: () => void): void {
  depth++;
  try {
    work();
  } finally {
    depth--;
    if (!depth) runWaiting();
  }
}

/** Runs a task once the present batch has ended, or at once if there is none. */
export function afterTagUpdates(task: () => void): void {
  if (depth) waiting.add(task);
  else task();
}

function runWaiting(): void {
  for (const task of waiting) {
    waiting.delete(task);
    task();
  }
}
