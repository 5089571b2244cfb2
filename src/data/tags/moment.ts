const waiting = new Set<() => void>();
let depth = 0;

/** Sets several tags as one, so that nothing judges the plant by half of a message. */
export function asOneMoment(work: () => void): void {
  depth++;
  try {
    work();
  } finally {
    if (!--depth) runWaiting();
  }
}

/** Runs a task when all tags of the present moment are set. */
export function afterMoment(task: () => void): void {
  if (depth) waiting.add(task);
  else task();
}

function runWaiting(): void {
  for (const task of waiting) {
    waiting.delete(task);
    task();
  }
}
