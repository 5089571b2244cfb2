import { asByValue } from './cause.js';
import { afterBatch, batch } from './lifecycle.js';
import { applyPending } from './pending.js';

/** Machines listen before anything can tell them something, and chains act once screens are up. */
const ORDER = ['machines', 'views', 'chains'] as const;

const waiting = new Map(ORDER.map((turn) => [turn, new Set<() => void>()]));
let isComplete = (): boolean => true;
let running = false;
let holds = 0;

/** Lets markup say whether more of the tree is about to come. */
export function completeWhen(test: () => boolean): void {
  isComplete = test;
}

/**
 * Holds a part's first effect until the tree around it is whole. On a half-built one, an action
 * could run without its condition, or a machine start in the wrong state.
 */
export function startUp(turn: (typeof ORDER)[number], task: () => void): void {
  afterBatch.run = runStartUps;
  batch(() => waiting.get(turn)!.add(task));
}

/** Has first effects wait for a file or for code, since that may hold a condition or a state. */
export function holdStartUps(load: Promise<void>): void {
  holds++;
  void load.then(() => --holds || resumeStartUps());
}

export function resumeStartUps(): void {
  applyPending();
  runStartUps();
}

function runStartUps(): void {
  if (running) return;
  running = true;
  try {
    for (let tasks = nextTurn(); tasks; tasks = nextTurn()) {
      for (const task of tasks) {
        tasks.delete(task);
        asByValue(task);
      }
    }
  } finally {
    running = false;
  }
}

function nextTurn(): Set<() => void> | undefined {
  const tasks = [...waiting.values()].find(({ size }) => size);
  return tasks && !holds && isComplete() ? tasks : undefined;
}
