import { carryCause } from './cause.js';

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
    if (depth === 1) endCascade();
    depth--;
  }
}

/** Lets work that comes later count as nested in what asks for it now, so that a cycle still ends. */
export function carryDepth(): typeof reentrant {
  if (overflowed) return () => {};
  const [carried, withCause] = [depth, carryCause()];
  return (work, onOverflow) => {
    const before = depth;
    depth = Math.max(depth, carried);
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
  for (const amend of amends) amend();
  amends.clear();
  overflowed = false;
}
