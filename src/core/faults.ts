import type { Problem } from './problem.js';

/** Reports a problem. Returns false if it cannot be reported yet. */
type Announce = (problem: Problem) => boolean;

/**
 * The topic for properties that are invalid in combination. It is not reported together with
 * another fault, which is most likely its cause.
 */
export const VALIDATION_TOPIC = '(set-up)';

const waiting = new Set<{ announce(): void }>();
let pendingLoads = 0;
let schedule: (announce: () => void) => void = (announce) => queueMicrotask(announce);

/** Sets the function that schedules reports. A fault that is fixed before then is not reported. */
export function setFaultScheduler(scheduler: typeof schedule): void {
  schedule = scheduler;
}

/** Runs a check when faults are next reported. The page has finished loading by then. */
export function beforeFaultReports(announce: () => void): void {
  if (!waiting.size) schedule(reportFaults);
  waiting.add({ announce });
}

/** Delays all reports until a file has loaded, because the file may define what is missing. */
export function delayFaultsUntil(load: Promise<unknown>): void {
  const release = () => {
    pendingLoads--;
    if (!pendingLoads) schedule(reportFaults);
  };
  pendingLoads++;
  load.then(release, release);
}

export function reportFaults(): void {
  if (pendingLoads) return;
  for (const faults of waiting) {
    waiting.delete(faults);
    faults.announce();
  }
}

/**
 * The current faults of one object, by topic. Each fault is reported once, after a delay, so that a
 * temporary state or a definition later in the page causes no error.
 */
export class Faults {
  readonly #entries = new Map<
    string,
    { problem: Problem; cosmetic: boolean; announced: boolean }
  >();
  readonly #announce: Announce;
  /** The first fault that is not cosmetic. */
  serious: Problem | undefined;

  constructor(announce: Announce) {
    this.#announce = announce;
  }

  get topics(): string[] {
    return [...this.#entries.keys()];
  }

  /** Records or clears the fault of a topic. Returns whether `serious` has changed. */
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
    if (!waiting.size) schedule(reportFaults);
    waiting.add(this);
  }

  announce(): void {
    const serious = [...this.#entries.values()].filter((entry) => !entry.cosmetic);
    for (const [topic, entry] of this.#entries) {
      if (topic === VALIDATION_TOPIC && serious.length > 1) continue;
      entry.announced ||= this.#announce(entry.problem);
    }
  }
}
