import { captureCause } from './operator-input.js';

export const MAX_REENTRY = 64;

let depth = 0;
let overflowed = false;
const repairs = new Set<() => void>();

/** Whether a change is still being passed on. */
export const isInCascade = (): boolean => depth > 0;

/** If a cascade of calls is being dropped, runs `repair` once when the cascade ends. */
export function repairAfterOverflow(repair: () => void): void {
  if (overflowed) repairs.add(repair);
}

/**
 * Runs work that may trigger itself again. Beyond the limit, the whole cascade of calls is dropped,
 * and not only the deepest call: a cascade that branches would otherwise take 2^64 steps to end.
 */
export function reentrant(work: () => void, onOverflow: () => void, limit = MAX_REENTRY): void {
  if (overflowed) return;
  if (depth >= limit) {
    overflowed = true;
    return onOverflow();
  }
  depth++;
  try {
    work();
  } finally {
    if (depth === 1) endCascade();
    depth--;
  }
}

/**
 * Returns a function that runs later work at the current nesting depth, so that an asynchronous
 * cycle also reaches the limit.
 */
export function captureDepth(): typeof reentrant {
  if (overflowed) return () => {};
  const capturedDepth = depth;
  const withCause = captureCause();
  return (work, onOverflow) => {
    const before = depth;
    depth = Math.max(depth, capturedDepth);
    try {
      withCause(() => reentrant(work, onOverflow));
    } finally {
      if (!before) endCascade();
      depth = before;
    }
  };
}

function endCascade(): void {
  if (!overflowed) return;
  for (const repair of repairs) repair();
  repairs.clear();
  overflowed = false;
}
