import type { Problem } from './problem.js';

/** Takes a problem, or returns false when there is nobody to tell yet. */
type Announce = (problem: Problem) => boolean;

/** The topic for properties that don't add up. Beside another fault, it is most likely its effect. */
export const SET_UP = '(set-up)';

const waiting = new Set<{ announce(): void }>();
let holds = 0;
let schedule: (announce: () => void) => void = (announce) => queueMicrotask(announce);

/** Sets how long a fault may wait to be mended before it is announced. */
export function deferFaults(scheduler: typeof schedule): void {
  schedule = scheduler;
}

/** Runs a check when faults are next announced, by when the page is complete. */
export function checkLater(announce: () => void): void {
  if (!waiting.size) schedule(announceFaults);
  waiting.add({ announce });
}

/** Keeps faults quiet until a file has come, since that may hold what they miss. */
export function holdFaults(load: Promise<unknown>): void {
  const release = () => --holds || schedule(announceFaults);
  holds++;
  load.then(release, release);
}

export function announceFaults(): void {
  if (holds) return;
  for (const faults of waiting) {
    waiting.delete(faults);
    faults.announce();
  }
}

/**
 * What is wrong with one object now. Each fault is announced once, a little later, so that a state
 * passed on the way to a good one, or a definition that comes last, makes no noise.
 */
export class Faults {
  readonly #entries = new Map<
    string,
    { problem: Problem; cosmetic: boolean; announced: boolean }
  >();
  readonly #announce: Announce;
  /** The first fault that is more than cosmetic. */
  serious: Problem | undefined;

  constructor(announce: Announce) {
    this.#announce = announce;
  }

  get topics(): string[] {
    return [...this.#entries.keys()];
  }

  /** Records or clears the fault about a topic. Returns whether the serious one is another now. */
  set(topic: string, problem: Problem | undefined, cosmetic: boolean): boolean {
    if (problem?.message === this.#entries.get(topic)?.problem.message) return false;
    if (problem) this.#entries.set(topic, { problem, cosmetic, announced: false });
    else this.#entries.delete(topic);
    this.queue();
    const before = this.serious;
    this.serious = [...this.#entries.values()].find((entry) => !entry.cosmetic)?.problem;
    return this.serious !== before;
  }

  queue(): void {
    if (!this.#entries.size) return;
    if (!waiting.size) schedule(announceFaults);
    waiting.add(this);
  }

  announce(): void {
    const serious = [...this.#entries.values()].filter((entry) => !entry.cosmetic);
    for (const [topic, entry] of this.#entries) {
      if (topic === SET_UP && serious.length > 1) continue;
      entry.announced ||= this.#announce(entry.problem);
    }
  }
}
