import type { Cancel } from '../../core/clock.js';
import type { Value } from '../../core/reading.js';
import { type Feedback, goodValueOf, matches, watchFeedback } from './feedback.js';
import type { TrackedCommand } from './tracked-command.js';

const asksFor = (command: TrackedCommand, value: Value | undefined) =>
  matches(value, command.request.feedback!);

/**
 * Decides which of the commands to one device a report confirms. A device carries out commands in order,
 * but may be slow or miss some. After Start and Stop, a report of Off may therefore be older than both.
 */
export class FeedbackMatcher {
  /** The commands that have been sent but not seen to take effect, oldest first. */
  #unresolved: TrackedCommand[] = [];
  /** The commands whose value has been reported, by a report that may be older than the command. */
  readonly #reported = new Set<TrackedCommand>();
  #latest: TrackedCommand | undefined;
  /** The last good value, and whether the tag has been good ever since. */
  #previous: Value | undefined;
  #stayedGood = false;
  #stopWatching: Cancel | undefined;

  add(command: TrackedCommand, feedback: Feedback): void {
    if (!this.#stopWatching) {
      this.#previous = goodValueOf(feedback);
      this.#stayedGood = this.#previous !== undefined;
      this.#stopWatching = watchFeedback(feedback, this.#onFeedback);
    }
    this.#latest = command;
    this.#unresolved.push(command);
    this.#dropExpired();
  }

  /** Called for a command that the server refused after it was sent. */
  remove(command: TrackedCommand): void {
    this.#keep((other) => other !== command);
    if (this.#latest === command) this.#latest = this.#unresolved.at(-1);
  }

  /** When a command times out, a report of its value confirms it, if no later report has contradicted that. */
  timedOut(command: TrackedCommand): void {
    if (this.#reported.has(command) && this.#stayedGood) command.confirm();
  }

  readonly #onFeedback = (value: Value | undefined, isLive: boolean): void => {
    // After a gap in the data, the new value may date from before a command expired.
    if (this.#stayedGood) this.#dropExpired();
    this.#stayedGood = value !== undefined;
    if (value === undefined) return;
    const previous = this.#previous;
    this.#previous = value;
    this.#reopenIfUndone(value);
    for (const command of this.#reported)
      if (!asksFor(command, value)) this.#reported.delete(command);
    if (isLive) this.#match(value, previous);
    this.#dropExpired();
  };

  #reopenIfUndone(value: Value): void {
    const latest = this.#latest;
    if (latest?.status !== 'confirmed' || asksFor(latest, value)) return;
    if (!this.#unresolved.some((command) => asksFor(command, value))) return;
    if (!this.#unresolved.includes(latest)) this.#unresolved.push(latest);
    latest.reopen();
  }

  #match(value: Value, previous: Value | undefined): void {
    const carriedOut = this.#takeCarriedOut(value, previous);
    const ambiguous = this.#unresolved.filter((command) => asksFor(command, value));
    for (const command of ambiguous) this.#reported.add(command);
    const overdue = ambiguous.filter(({ status }) => status === 'unconfirmed');
    for (const command of [...carriedOut, ...overdue]) command.confirm();
  }

  /**
   * Removes and returns the first command that asks for a value, and its repeats, if only they can have
   * caused the report.
   */
  #takeCarriedOut(value: Value, previous: Value | undefined): TrackedCommand[] {
    const all = this.#unresolved;
    const start = all.findIndex((command) => asksFor(command, value));
    const first = all[start];
    if (!first) return [];
    const hasChanged = previous !== undefined && !asksFor(first, previous);
    if (start > 0 && !hasChanged) return [];
    let end = start + 1;
    while (end < all.length && asksFor(all[end]!, value)) end++;
    // An earlier command for the value that the device has just left can have no further effect.
    this.#keep((command, i) => i >= end || (i < start && !asksFor(command, previous)));
    return all.slice(start, end);
  }

  /** The latest command is kept for as long as it is shown, since late feedback can still confirm it. */
  #dropExpired(): void {
    this.#keep((command) => !command.expired || (command === this.#latest && command.outstanding));
    if (this.#unresolved.length) return;
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  #keep(test: (command: TrackedCommand, index: number) => boolean): void {
    this.#unresolved = this.#unresolved.filter((command, index) => {
      const stays = test(command, index);
      if (!stays) this.#reported.delete(command);
      return stays;
    });
  }
}
