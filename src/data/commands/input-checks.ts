import { currentTimerLateness } from '../../core/clock.js';
import {
  DOUBLE_CLICK,
  operatorInput,
  type Press,
  REACTION_TIME,
} from '../../core/operator-input.js';
import { matches } from './feedback.js';
import type { CommandRequest, TrackedCommand } from './tracked-command.js';

/** Input that waited longer than this, in milliseconds, no longer says what the operator wants now. */
const OLDEST_INPUT = 2000;

export const INPUT_TOO_OLD = 'The page was too busy to send it in time.';

/** Whether what is running now was set off seconds ago, by input or by a timer. */
export function isInputTooOld({ byScript = false } = {}): boolean {
  const input = operatorInput.current();
  // A script may have spent the time in `confirm()`, which the operator has only just answered.
  const age = (byScript ? input?.ageAtStart : input?.age) ?? 0;
  return Math.max(age, currentTimerLateness()) > OLDEST_INPUT;
}

/**
 * Whether a command is the second half of a double click, whose first half has sent `latest`. A sender
 * that `toggles` would undo that, and any other would repeat it.
 */
export function repeats(
  { press, value, turnsOff, phase, sender }: CommandRequest,
  latest: TrackedCommand,
  toggles: boolean,
): boolean {
  const earlier = latest.request.press;
  if (!press?.first || !earlier || earlier === press || phase === 'release') return false;
  if ((earlier.first ?? earlier) !== press.first) return false;
  // An operator who keeps pressing must get through, and with Stop at once.
  const isSoon = !turnsOff && press.beganAt - earlier.beganAt < DOUBLE_CLICK;
  if (!press.isDoubleClick && !isSoon) return false;
  // A script does not say that it toggles. One that jogs writes before the pointer goes up.
  const scriptToggles = !sender && !!press.isOver && typeof value === 'boolean';
  return toggles || scriptToggles || value === latest.request.value;
}

/** Says why the input behind a command can't be taken for the operator's present wish, if so. */
export function inputRefusal(
  command: TrackedCommand,
  latest: TrackedCommand | undefined,
  toggles: boolean,
): string | undefined {
  const { request } = command;
  if (command.urgent || mayBeRelease(request, latest)) return undefined;
  if (isInputTooOld({ byScript: !request.sender })) return INPUT_TOO_OLD;
  if (request.press?.isUnintended) return 'The press began on another element.';
  const isTooSoon =
    request.press && !request.turnsOff && hasJustChanged(request, request.press, latest, toggles);
  return isTooSoon ? 'The state has just changed.' : undefined;
}

/** A control says which of its commands is a release. A script or a timer does not. */
function mayBeRelease(request: CommandRequest, latest: TrackedCommand | undefined): boolean {
  if (!latest || request.sender?.key || latest.request.sender?.key) return false;
  const endsIt = !latest.expired || (!!request.press && request.press === latest.request.press);
  return endsIt && request.turnsOff && !latest.request.turnsOff;
}

/** Whether the operator aimed at a screen that still showed another state, as when a pump trips. */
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
  // Any other sender means the same whatever the state, but must not restart what has just stopped.
  const asked = feedback ?? { value, tolerance: 0 };
  if (latest && (latest.outstanding || latest.changedAt >= changedAt)) return false;
  // A bit that the PLC resets after each command is meant to fall back.
  if (latest?.request.value === value && changedAt - latest.changedAt < timeout) return false;
  if (typeof value === 'number' && reading.value !== 0) return false;
  return matches(previous.value, asked) && !matches(reading.value, asked);
}
