import { currentTimerLateness } from '../../core/clock.js';
import {
  automaticCause,
  DOUBLE_CLICK,
  operatorInput,
  type Press,
  REACTION_TIME,
} from '../../core/operator-input.js';
import { matches } from './feedback.js';
import type { CommandRequest, TrackedCommand } from './tracked-command.js';

/** Input older than this, in milliseconds, may no longer be what the operator wants. */
const MAX_INPUT_AGE = 2000;

export const BY_ADDRESS = 'Opening an address sends no command.';
export const INPUT_TOO_OLD = 'The page was too busy to send it in time.';

/** Whether the running code was triggered seconds ago, by input or by a timer. */
export function isInputTooOld({ byScript = false } = {}): boolean {
  const input = operatorInput.current();
  // A script may have spent the time in `confirm()`, which the operator has only just answered.
  const age = (byScript ? input?.ageAtStart : input?.age) ?? 0;
  return Math.max(age, currentTimerLateness()) > MAX_INPUT_AGE;
}

/**
 * Whether a command comes from the second click of a double click, whose first click sent `latest`. A
 * sender that `toggles` would undo that command, and any other sender would repeat it.
 */
export function isSecondClick(
  { press, value, turnsOff, phase, sender }: CommandRequest,
  latest: TrackedCommand,
  toggles: boolean,
): boolean {
  const earlier = latest.request.press;
  if (!press?.first || !earlier || earlier === press || phase === 'release') return false;
  if ((earlier.first ?? earlier) !== press.first) return false;
  // Repeated presses must eventually be sent, and a Stop must be sent at once.
  const isSoon = !turnsOff && press.beganAt - earlier.beganAt < DOUBLE_CLICK;
  if (!press.isDoubleClick && !isSoon) return false;
  // A script does not declare that it toggles, so toggling is inferred. A script that jogs writes before the pointer
  // goes up.
  const scriptToggles = !sender && !!press.isOver && typeof value === 'boolean';
  return toggles || scriptToggles || value === latest.request.value;
}

/** Returns the reason why the input behind a command may not be what the operator wants now, if there is one. */
export function inputRefusal(
  command: TrackedCommand,
  latest: TrackedCommand | undefined,
  toggles: boolean,
): string | undefined {
  const { request } = command;
  if (command.urgent || mayBeRelease(request, latest)) return undefined;
  if (automaticCause.isAddress) return BY_ADDRESS;
  if (isInputTooOld({ byScript: !request.sender })) return INPUT_TOO_OLD;
  if (request.press?.isUnintended) return 'The press began on another element.';
  const isTooSoon =
    request.press && !request.turnsOff && hasJustChanged(request, request.press, latest, toggles);
  return isTooSoon ? 'The state has just changed.' : undefined;
}

/** A control marks its releases. For a script or a timer, a release has to be inferred. */
function mayBeRelease(request: CommandRequest, latest: TrackedCommand | undefined): boolean {
  if (!latest || request.sender?.key || latest.request.sender?.key) return false;
  const endsLatest = !latest.expired || (!!request.press && request.press === latest.request.press);
  return endsLatest && request.turnsOff && !latest.request.turnsOff;
}

/** Whether the state changed so shortly before the press that the operator cannot have seen it, as in a pump trip. */
function hasJustChanged(
  { store, tag, value, feedback, timeout }: CommandRequest,
  press: Press,
  latest: TrackedCommand | undefined,
  toggles: boolean,
): boolean {
  const entry = store.entry(toggles ? tag : (feedback?.tag ?? tag));
  if (!entry || press.beganAt - entry.changedAt >= REACTION_TIME) return false;
  const { previous, reading, changedAt } = entry;
  if (previous.quality === 'no-data') return false;
  if (toggles) return previous.value !== reading.value || previous.quality === 'stale';
  // A sender that does not toggle sends the same value in any state, but must not restart what has just stopped.
  const requested = feedback ?? { value, tolerance: 0 };
  if (latest && (latest.outstanding || latest.changedAt >= changedAt)) return false;
  // A bit that the PLC resets after each command is expected to change back.
  if (latest?.request.value === value && changedAt - latest.changedAt < timeout) return false;
  if (typeof value === 'number' && reading.value !== 0) return false;
  return matches(previous.value, requested) && !matches(reading.value, requested);
}
