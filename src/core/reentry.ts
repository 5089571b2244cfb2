export const MAX_REENTRY = 64;

let depth = 0;
let overflowed = false;
const amends = new Set<() => void>();

/** While a cascade is being dropped, has something put right once at its end. */
export function amendAfterOverflow(amend: () => void): void {
  if (overflowed) amends.add(amend);
}

/**
 * Runs work that may come to cause itself again. Past the limit, the whole cascade is dropped, not
 * only its deepest step: one that branches would otherwise take 2^64 steps to end.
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
    if (depth === 1 && overflowed) {
      for (const amend of amends) amend();
      amends.clear();
      overflowed = false;
    }
    depth--;
  }
}
