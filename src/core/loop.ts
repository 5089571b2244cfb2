import { now, Timer } from './clock.js';
import { applyPending } from './lifecycle.js';

type Task = () => void;
type Update = (dt: number) => void;

const tasks = { handle: new Set<Task>(), compute: new Set<Task>(), draw: new Set<Task>() };
const animations = new Map<Update, { endless: boolean; updatedAt: number }>();
const frame = new Timer(runFrame);
let inFrame = false;

/** Runs a task once, in its phase of the next frame, however often it is requested. */
export function request(phase: keyof typeof tasks, task: Task): void {
  tasks[phase].add(task);
  wake();
}

export function cancelRequest(phase: keyof typeof tasks, task: Task): void {
  tasks[phase].delete(task);
}

/**
 * Calls `update` in every frame until it is stopped. `settled()` waits for that, unless `endless`
 * is set.
 */
export function startUpdates(update: Update, endless = false): void {
  animations.set(update, { endless, updatedAt: animations.get(update)?.updatedAt ?? now() });
  wake();
}

export function stopUpdates(update: Update): void {
  animations.delete(update);
}

export const hasTasks = (): boolean => tasks.handle.size + tasks.compute.size + tasks.draw.size > 0;

export const isAnimating = (): boolean => [...animations.values()].some(({ endless }) => !endless);

/** Runs the four phases (handle, update, compute, draw) now, instead of in the next frame. */
export function runFrame(): void {
  if (inFrame) return;
  inFrame = true;
  frame.stop();
  try {
    applyPending();
    runTasks(tasks.handle);
    runUpdates();
    runTasks(tasks.compute);
    runTasks(tasks.draw);
  } finally {
    inFrame = false;
    if (hasTasks() || animations.size) wake();
  }
}

function wake(): void {
  if (!inFrame && !frame.running) frame.start('frame');
}

function runUpdates(): void {
  const time = now();
  for (const [update, animation] of [...animations]) {
    if (!animations.has(update)) continue;
    const dt = (time - animation.updatedAt) / 1000;
    animation.updatedAt = time;
    update(dt);
  }
}

/** Tasks that are added during the phase run too. No task runs twice, so a frame always ends. */
function runTasks(queue: Set<Task>): void {
  const done = new Set<Task>();
  for (const task of queue) {
    if (done.has(task)) continue;
    done.add(task);
    queue.delete(task);
    task();
  }
}
