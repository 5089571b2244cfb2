import type { Cancel } from '../../core/clock.js';
import { feedbackFrom, goodValueOf, matches, watchFeedback } from './feedback.js';
import { FeedbackMatcher } from './feedback-matcher.js';
import { type CommandPeers, type CommandRequest, TrackedCommand } from './tracked-command.js';

const isNotRefused = ({ status }: TrackedCommand) => status !== 'refused';

/** Replaces `at(-1)`. An old browser lacks that method, and must still be able to refuse commands. */
const lastOf = (commands: TrackedCommand[]) => commands[commands.length - 1];

/** Whether a later command makes it unnecessary to show an earlier one to the operator. */
function replaces(later: TrackedCommand, earlier: TrackedCommand): boolean {
  const { sender, turnsOff } = later.request;
  if (earlier.unreleased)
    return later.unreleased || (turnsOff && ['confirmed', 'sent'].includes(later.status));
  // The operator must still learn why a jog did nothing, or why it stopped.
  if (earlier.status === 'refused' && earlier.order >= (later.releases?.order ?? Infinity))
    return false;
  if (isNotRefused(later)) return true;
  return earlier.status === 'refused' && earlier.request.sender?.key === sender?.key;
}

/** The commands to one tag of one device. A later command may replace or undo an earlier command. */
export class DeviceCommands implements CommandPeers {
  /** The pending commands, and the last ended commands, which `latest` and `followsUnresolved` need. */
  #recent: TrackedCommand[] = [];
  #lastPress: TrackedCommand | undefined;
  #lastDelivered: TrackedCommand | undefined;
  readonly #failures = new Set<TrackedCommand>();
  readonly #matcher = new FeedbackMatcher();
  /** For each release that has no good outcome yet, a function that stops watching for the device to report Off. */
  readonly #openReleases = new Map<TrackedCommand, Cancel>();

  constructor(readonly onChange: (command: TrackedCommand) => void) {}

  /** The last command that was not refused. */
  get latest(): TrackedCommand | undefined {
    return lastOf(this.#recent.filter(isNotRefused));
  }

  add(request: CommandRequest): TrackedCommand {
    const command = new TrackedCommand(request, this);
    const ended = this.#recent.filter((each) => each.status !== 'pending' && isNotRefused(each));
    const kept = [lastOf(ended), lastOf(ended.filter((each) => !each.request.turnsOff))];
    this.#recent = this.#recent.filter((each) => each.status === 'pending' || kept.includes(each));
    this.#recent.push(command);
    if (request.phase === 'press') this.#lastPress = command;
    if (request.phase === 'release') {
      command.releases = this.#lastPress;
      this.#watchRelease(command);
    }
    return command;
  }

  /** Whether an earlier command that turns something on may yet reach the device. */
  followsUnresolved({ order }: TrackedCommand): boolean {
    return this.#recent.some((earlier) => {
      if (earlier.order >= order || earlier.request.turnsOff || !isNotRefused(earlier))
        return false;
      return earlier.outstanding || (earlier.status !== 'confirmed' && !earlier.expired);
    });
  }

  transmitting(command: TrackedCommand): void {
    const { feedback } = command.request;
    if (feedback) this.#matcher.add(command, feedback);
  }

  delivered(command: TrackedCommand): void {
    this.#replaceEarlier(command);
  }

  timedOut(command: TrackedCommand): void {
    this.#matcher.timedOut(command);
  }

  changed(command: TrackedCommand): void {
    if (command.status === 'refused') this.#matcher.remove(command);
    // If the press was refused, a failed release does not matter.
    if (command.failed && command.releases?.status === 'refused') command.dismissed = true;
    if (!command.dismissed) this.#replaceEarlier(command);
    if (command.failed) this.#failures.add(command);
    else this.#failures.delete(command);
    if (command.request.phase === 'release') this.#releaseChanged(command);
    this.onChange(command);
  }

  #replaceEarlier(command: TrackedCommand): void {
    const last = this.#lastDelivered;
    if (last && last.order > command.order)
      command.dismissed = command.status !== 'pending' && replaces(last, command);
    else if (isNotRefused(command)) this.#lastDelivered = command;
    for (const earlier of this.#failures)
      if (earlier.order < command.order && replaces(command, earlier)) earlier.dismiss();
  }

  #releaseChanged(release: TrackedCommand): void {
    if (release.failed) return this.#watchRelease(release);
    this.#openReleases.get(release)?.();
    this.#openReleases.delete(release);
  }

  /** Any good report of Off ends the warning about a release, even a retained report after a reconnect. */
  #watchRelease(release: TrackedCommand): void {
    if (this.#openReleases.has(release)) return;
    const { store, tag, addressKey, value, feedback } = release.request;
    const offFeedback = feedback ?? { ...feedbackFrom(store, tag, value), addressKey };
    let hasReported = false;
    const dismissIfOff = () => {
      if (hasReported && release.failed && matches(goodValueOf(offFeedback), offFeedback))
        release.dismiss();
    };
    const stopWatching = watchFeedback(offFeedback, (reported) => {
      hasReported ||= reported !== undefined;
      dismissIfOff();
    });
    release.watchers.add(dismissIfOff);
    this.#openReleases.set(release, () => {
      stopWatching();
      release.watchers.delete(dismissIfOff);
    });
  }
}
