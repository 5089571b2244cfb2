import { automaticCause, runAsStartUp } from './operator-input.js';
import { afterBatch, applyPending, batch } from './lifecycle.js';
import type { CoreObject } from './core-object.js';

/**
 * The phases of start-up. State machines start before any event can be sent to them, and chains act
 * after the views are shown.
 */
const PHASES = ['machines', 'views', 'chains'] as const;

type Task = () => void;
/**
 * Creates a test of whether an object must wait. Each test is used for one pass over all objects,
 * so it may cache results.
 */
type WaitTestFactory = () => (object: CoreObject) => boolean;

interface TaskOrigin {
  readonly object: CoreObject | undefined;
  /** True if the page's URL led to the task, which then may not command, however late it runs. */
  readonly isAddress: boolean;
}

const waiting = new Map(PHASES.map((phase) => [phase, new Map<Task, TaskOrigin>()]));
let isComplete = (): boolean => true;
let running = false;
const testFactories = new Set<WaitTestFactory>();

/** Sets the test of whether the tree is complete. The markup layer knows whether more is coming. */
export function completeWhen(test: () => boolean): void {
  isComplete = test;
}

/**
 * Delays an object's first effect until the surrounding tree is complete. In a half-built tree, an
 * action could run without its condition, or a state machine could start in the wrong state. If no
 * object is given, the task does not wait for files.
 */
export function startUp(phase: (typeof PHASES)[number], task: Task, object?: CoreObject): void {
  afterBatch.run = runStartUps;
  const tasks = waiting.get(phase)!;
  const isAddress = automaticCause.isAddress || !!tasks.get(task)?.isAddress;
  batch(() => tasks.set(task, { object, isAddress }));
}

/**
 * Delays the first effects of some objects until a file has loaded, because the file may contain a
 * condition or a state.
 */
export function delayStartUps(load: Promise<void>, createTest: WaitTestFactory): void {
  testFactories.add(createTest);
  void load.then(() => {
    testFactories.delete(createTest);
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
    for (let phase = nextPhase(); phase; phase = nextPhase()) {
      for (const task of phase.due) {
        const origin = phase.tasks.get(task)!;
        phase.tasks.delete(task);
        runAsStartUp(task, origin);
      }
    }
  } finally {
    running = false;
  }
}

/** The earliest phase that has tasks which are ready to run. */
function nextPhase() {
  const phases = [...waiting.values()].filter(({ size }) => size);
  if (!phases.length || !isComplete()) return undefined;
  const tests = [...testFactories].map((createTest) => createTest());
  for (const tasks of phases) {
    const due = [...tasks.keys()].filter((task) => {
      const { object } = tasks.get(task)!;
      return !object || !tests.some((mustWait) => mustWait(object));
    });
    if (due.length) return { tasks, due };
  }
  return undefined;
}
