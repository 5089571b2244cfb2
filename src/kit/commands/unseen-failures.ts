import { browserIsTooOld } from '../../core/browser-support.js';
import { now, Timer } from '../../core/clock.js';
import { request } from '../../core/loop.js';
import type { TrackedCommand } from '../../data/commands/tracked-command.js';
import { failures } from '../../data/commands/tracker.js';
import { isVisible } from '../panel/visibility.js';
import { FailureNotice } from './failure-notice.js';

/** Something on the page that may show a failed command. */
export interface FailureDisplay {
  /** The element with the message for this command, if this display shows the command. */
  elementShowing(command: TrackedCommand): Element | null | undefined;
  /** Only for a display that lists failures. Receives the commands that no control or alarm shows. */
  list?(commands: readonly TrackedCommand[]): void;
}

/** After these events, a display may have been covered or uncovered. */
const COVERING_EVENTS = ['click', 'keyup', 'focusin', 'toggle', 'close', 'cgi-view-changed'];

/** A refusal counts as seen once its control has shown it for this many milliseconds. */
const TIME_TO_READ = 1500;

const displays = new Set<FailureDisplay>();
const observed = new Set<Element>();
const shownAwayFromSender = new WeakSet<TrackedCommand>();
const seenTimer = new Timer(() => schedulePlacing());
let observer: IntersectionObserver | undefined;
let notice: FailureNotice | undefined;

/** From now on, shows a notice for each failed command that the operator can see nowhere else. */
export function showUnseenFailures(): void {
  // An old browser can't show the notice. There, each widget says why no command is sent.
  if (globalThis.document && !browserIsTooOld) failures.watchers.add(schedulePlacing);
}

export function addDisplay(display: FailureDisplay): void {
  displays.add(display);
  displayChanged();
}

export function removeDisplay(display: FailureDisplay): void {
  if (displays.delete(display)) displayChanged();
}

export function displayChanged(): void {
  if (failures.commands.size) schedulePlacing();
}

const schedulePlacing = (): void => request('draw', placeFailures);

/** Decides where each failure is shown: at its sender, else in a list, else in the notice. */
function placeFailures(): void {
  const elements = new Set<Element>();
  const isShownBy = (group: FailureDisplay[], command: TrackedCommand) => {
    const shownIn = group
      .map((display) => display.elementShowing(command))
      .filter((element) => !!element);
    for (const element of shownIn) elements.add(element);
    return shownIn.some(isVisible);
  };
  const lists = [...displays].filter((display) => 'list' in display);
  const senders = [...displays].filter((display) => !lists.includes(display));
  const unseen: TrackedCommand[] = [];
  let nextSeenAt = Infinity;
  for (const command of [...failures.commands]) {
    if (!isShownBy(senders, command)) unseen.push(command);
    else if (command.status === 'refused' && !command.unreleased) {
      const seenAt = shownAwayFromSender.has(command) ? 0 : command.changedAt + TIME_TO_READ;
      // Timers may fire slightly early.
      if (now() + 0.5 >= seenAt) command.request.store.commands.refusalSeen(command);
      else nextSeenAt = Math.min(nextSeenAt, seenAt);
    }
  }
  for (const command of unseen) shownAwayFromSender.add(command);
  for (const display of lists) display.list!(unseen);
  const unlisted = unseen.filter((command) => !isShownBy(lists, command));
  if (unlisted.length) notice ??= new FailureNotice();
  notice?.show(unlisted);
  // The notice may be in a dialog, which can be closed or removed with no event.
  if (unlisted.length) elements.add(notice!.element);
  seenTimer.start(nextSeenAt);
  observeVisibility(elements);
}

/** Watches for these elements to come into or go out of view. Nothing polls, so an idle page with a failure does no work. */
function observeVisibility(elements: Set<Element>): void {
  observer ??= new IntersectionObserver(schedulePlacing, { threshold: [0, 0.45, 0.55, 1] });
  for (const element of observed) {
    if (elements.has(element)) continue;
    observed.delete(element);
    observer.unobserve(element);
  }
  for (const element of elements) {
    observed.add(element);
    observer.observe(element);
  }
  for (const type of COVERING_EVENTS) {
    if (failures.commands.size) addEventListener(type, schedulePlacing, true);
    else removeEventListener(type, schedulePlacing, true);
  }
}
