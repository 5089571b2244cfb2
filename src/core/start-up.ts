import { asByValue } from './cause.js';
import { afterBatch, batch } from './lifecycle.js';
import type { Part } from './part.js';
import { applyPending } from './pending.js';

/** Machines listen before anything can tell them something, and chains act once screens are up. */
const ORDER = ['machines', 'views', 'chains'] as const;

type Task = () => void;
/** Makes a test of whether a part must wait. The test is used once for all parts, and may remember things. */
type Hold = () => (part: Part) => boolean;

const waiting = new Map(ORDER.map((turn) => [turn, new Map<Task, Part | undefined>()]));
let isComplete = (): boolean => true;
let running = false;
const holds = new Set<Hold>();

/** Lets markup say whether more of the tree is about to come. */
export function completeWhen(test: () => boolean): void {
  isComplete = test;
}

/**
 * Holds a part's first effect until the tree around it is whole. On a half-built one, an action
 * could run without its condition, or a machine start in the wrong state. With no `part`, it waits for no file.
 */
export function startUp(turn: (typeof ORDER)[number], task: Task, part?: Part): void {
  afterBatch.run = runStartUps;
  batch(() => waiting.get(turn)!.set(task, part));
}

/** Has the first effects of some parts wait for a file, since that may hold a condition or a state. */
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

/** The earliest turn that has tasks which need not wait. */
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
