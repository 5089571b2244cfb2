import { asByValue } from './cause.js';
import type { Part } from './part.js';

export const MAX_NESTING = 256;

/** Start-ups set `run`, so that a bundle without any does without their code. */
export const afterBatch: { run?: () => void } = {};

const touched = new Set<Part>();
let depth = 0;

/**
 * Makes several changes to the tree as one. Parts start and stop only at the end, so one that is
 * taken out and put back just keeps running.
 */
export function batch(change: () => void): void {
  depth++;
  try {
    change();
    // Hooks may change the tree in turn.
    while (depth === 1 && touched.size) asByValue(commit);
  } finally {
    depth--;
  }
  if (!depth) afterBatch.run?.();
}

/** Has a part and everything in it started, stopped or rebound, as its place now demands. */
export function touch(part: Part): void {
  batch(() => touched.add(part));
}

function commit(): void {
  const tops = [...touched].flatMap((part) => placeOf(part) ?? []);
  touched.clear();
  const running: Part[] = [];
  for (const { part, level, open } of tops) {
    if (open) enter(part, level, running);
    else leave(part);
  }
  for (const part of running) {
    if (part.live) part.resume();
    else part.start();
  }
  for (const part of running) part.flow();
}

/** Where a part stands, unless it is inside another touched part, whose turn will cover it. */
function placeOf(part: Part): { part: Part; level: number; open: boolean } | undefined {
  let root = part;
  let level = 0;
  for (; root.owner && level <= MAX_NESTING; level++) {
    root = root.owner;
    if (touched.has(root)) return undefined;
  }
  // Nothing runs inside a part that is misplaced.
  return { part, level, open: (part.owner?.live ?? true) && root.isOpenRoot };
}

function enter(part: Part, level: number, running: Part[]): void {
  if (level > MAX_NESTING) {
    const message = `it is nested more than ${MAX_NESTING} deep, and left out. Flatten the tree.`;
    part.report({ code: 'limit', message });
    return leave(part);
  }
  const runs = part.arrive();
  const message = part.misplaced();
  part.flag('(nesting)', message ? { code: 'wrong-nesting', message } : undefined);
  part.retryFaults();
  if (!runs) return leave(part);
  running.push(part);
  for (const inner of part.parts) enter(inner, level + 1, running);
}

function leave(part: Part): void {
  // A part that has yet to start may have been given parts that are running.
  const inside = [part];
  for (const next of inside) for (const inner of next.parts) inside.push(inner);
  for (const next of inside.reverse()) if (next.live) next.stop();
}
