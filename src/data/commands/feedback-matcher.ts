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
  #lastGoodValue: Value | undefined;
  /** True if the tag's quality has been good since the last good value arrived. */
  #stayedGood = false;
  #stopWatching: Cancel | undefined;

  add(command: TrackedCommand, feedback: Feedback): void {
    if (!this.#stopWatching) {
      this.#lastGoodValue = goodValueOf(feedback);
      this.#stayedGood = this.#lastGoodValue !== undefined;
      this.#stopWatching = watchFeedback(feedback, this.#onFeedback);
    }
    this.#latest = command;
    this.#unresolved.push(command);
    this.#dropExpired();
  }

  /** Called for a command that the server refused after it was sent. */
  remove(command: TrackedCommand): void {
    this.#keepUnresolved((other) => other !== command);
    if (this.#latest === command) this.#latest = this.#unresolved.at(-1);
  }

  /** Confirms a command at its timeout, if its value was reported and no later report has contradicted the value. */
  timedOut(command: TrackedCommand): void {
    if (this.#reported.has(command) && this.#stayedGood) command.confirm();
  }

  readonly #onFeedback = (value: Value | undefined, isLive: boolean): void => {
    // After a gap in the data, the new value may date from before a command expired.
    if (this.#stayedGood) this.#dropExpired();
    this.#stayedGood = value !== undefined;
    if (value === undefined) return;
    const previous = this.#lastGoodValue;
    this.#lastGoodValue = value;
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
   * Removes and returns the first command that asks for a value, and its repeats, if no other command can have
   * caused the report.
   */
  #takeCarriedOut(value: Value, previous: Value | undefined): TrackedCommand[] {
    const commands = this.#unresolved;
    const start = commands.findIndex((command) => asksFor(command, value));
    const first = commands[start];
    if (!first) return [];
    const hasChanged = previous !== undefined && !asksFor(first, previous);
    if (start > 0 && !hasChanged) return [];
    let end = start + 1;
    while (end < commands.length && asksFor(commands[end]!, value)) end++;
    // An earlier command for the value that the device has just left can have no further effect.
    this.#keepUnresolved((command, i) => i >= end || (i < start && !asksFor(command, previous)));
    return commands.slice(start, end);
  }

  /** The latest command is kept for as long as it is shown, since late feedback can still confirm it. */
  #dropExpired(): void {
    this.#keepUnresolved(
      (command) => !command.expired || (command === this.#latest && command.outstanding),
    );
    if (this.#unresolved.length) return;
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  #keepUnresolved(test: (command: TrackedCommand, index: number) => boolean): void {
    this.#unresolved = this.#unresolved.filter((command, index) => {
      const stays = test(command, index);
      if (!stays) this.#reported.delete(command);
      return stays;
    });
  }
}
