import { asByValue } from './cause.js';
import { afterBatch, batch } from './lifecycle.js';
import type { Part } from './part.js';
import { applyPending } from './pending.js';

/**
 * The phases of start-up. State machines start before any event can be sent to them, and chains act
 * after the views are shown.
 */
const ORDER = ['machines', 'views', 'chains'] as const;

type Task = () => void;
/**
 * Creates a test of whether an object must wait. Each test is used for one pass over all objects,
 * so it may cache results.
 */
type Hold = () => (part: Part) => boolean;

const waiting = new Map(ORDER.map((turn) => [turn, new Map<Task, Part | undefined>()]));
let isComplete = (): boolean => true;
let running = false;
const holds = new Set<Hold>();

/** Sets the test of whether the tree is complete. The markup layer knows whether more is coming. */
export function completeWhen(test: () => boolean): void {
  isComplete = test;
}

/**
 * Delays an object's first effect until the surrounding tree is complete. In a half-built tree, an
 * action could run without its condition, or a state machine could start in the wrong state. If no
 * object is given, the task does not wait for files.
 */
export function startUp(turn: (typeof ORDER)[number], task: Task, part?: Part): void {
  afterBatch.run = runStartUps;
  batch(() => waiting.get(turn)!.set(task, part));
}

/**
 * Delays the first effects of some objects until a file has loaded, because the file may contain a
 * condition or a state.
 */
export function holdStartUps(load: Promise<void>, hold: Hold): void {
  holds.add(hold);
  void load.then(() => {
    holds.delete(hold);
    resumeStartUps();
  });
}

export function resumeStartUps(): void {
  applyPending();
  runStartUps();
}

function runStartUps(): void {
  if (running) return;
  running = true;
  try {
    for (let turn = nextTurn(); turn; turn = nextTurn()) {
      for (const task of turn.due) {
        turn.tasks.delete(task);
        asByValue(task);
      }
    }
  } finally {
    running = false;
  }
}

/** The earliest phase that has tasks which are ready to run. */
function nextTurn() {
  const turns = [...waiting.values()].filter(({ size }) => size);
  if (!turns.length || !isComplete()) return undefined;
  const tests = [...holds].map((hold) => hold());
  for (const tasks of turns) {
    const due = [...tasks.keys()].filter((task) => {
      const part = tasks.get(task);
      return !part || !tests.some((mustWait) => mustWait(part));
    });
    if (due.length) return { tasks, due };
  }
  return undefined;
}
