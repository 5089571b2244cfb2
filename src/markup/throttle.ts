import { now, Timer } from '../core/clock.js';
import { beforeSettling } from '../core/settled.js';

/** How far the text for screen readers may lag behind fast-changing values, in milliseconds. */
const INTERVAL = 400;

const waiting = new Set<() => void>();
const timer = new Timer(runWaiting);
let ranAt = -Infinity;

beforeSettling(runWaiting);

/**
 * Runs a task soon, in one batch with all other throttled tasks. Batches run a few times a second
 * at most.
 */
export function throttled(task: () => void): void {
  waiting.add(task);
  if (!timer.running) timer.start(ranAt + INTERVAL);
}

function runWaiting(): void {
  if (!waiting.size) return;
  timer.stop();
  ranAt = now();
  const tasks = [...waiting];
  waiting.clear();
  for (const task of tasks) task();
}
