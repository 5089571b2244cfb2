import { asByValue } from './cause.js';
import type { Part } from './part.js';

export const MAX_NESTING = 256;

/** `start-up.ts` sets `run`. Importing that file here would be a cycle. */
export const afterBatch: { run?: () => void } = {};

const touched = new Set<Part>();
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
    while (depth === 1 && touched.size) asByValue(commit);
  } finally {
    depth--;
  }
  if (!depth) afterBatch.run?.();
}

/**
 * Starts, stops or rebinds an object and its descendants at the end of the batch, according to its
 * position in the tree.
 */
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

/**
 * The position of an object in its tree. Undefined if an ancestor is also marked, because the
 * ancestor's update includes the object.
 */
function placeOf(part: Part): { part: Part; level: number; open: boolean } | undefined {
  let root = part;
  let level = 0;
  for (; root.owner && level <= MAX_NESTING; level++) {
    root = root.owner;
    if (touched.has(root)) return undefined;
  }
  // Nothing runs inside an object that is in the wrong place.
  return { part, level, open: (part.owner?.live ?? true) && root.isOpenRoot };
}

function enter(part: Part, level: number, running: Part[]): void {
  if (level > MAX_NESTING) {
    const message = `the element is nested more than ${MAX_NESTING} deep, and is ignored. Flatten the tree.`;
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
  // An object that has not started yet may have been given children that are running.
  const inside = [part];
  for (const next of inside) for (const inner of next.parts) inside.push(inner);
  for (const next of inside.reverse()) if (next.live) next.stop();
}
