import type { Behavior } from '../../core/behavior.js';
import { automaticCause } from '../../core/operator-input.js';
import type { SceneEvent } from '../../core/event.js';
import { type Reading, readingOf } from '../../core/reading.js';
import { BY_ADDRESS } from '../../data/commands/input-checks.js';
import type { MomentaryPhase } from '../../data/commands/tracked-command.js';
import { meansOff, toOnOff } from '../../data/tags/states.js';
import { toDeclaredType } from '../../data/tags/tag-entry.js';
import type { TagSpec } from '../../data/tags/tag-spec.js';
import { tagService } from '../../data/tags/tag-store.js';
import { labelOf } from '../../i18n/labels.js';
import { fieldOf } from './detail.js';

const NOT_BY_OPERATOR =
  'A value or the start-up triggered this action, and only an operator or the page may command a source.';

/** For each pressed node, the tag declarations that its press used. Its release goes to the same devices. */
const specsOfPress = new WeakMap<object, Map<string, TagSpec | undefined>>();

/**
 * Sends an action's command. A value may not cause a command to a source, since every open screen would
 * send its own.
 */
export function sendCommand(
  action: Behavior,
  event: SceneEvent,
  tag: string,
  value: unknown,
  toggles = false,
): void {
  const tags = action.service(tagService);
  const spec = tags.spec(tag);
  const { remote, send, orphaned, states } = spec ?? {};
  const cause = automaticCause.isAddress ? BY_ADDRESS : NOT_BY_OPERATOR;
  const refusal = automaticCause.depth && remote ? cause : undefined;
  const converted = toDeclaredType(readingOf(value), spec).value ?? '';
  const isOff = toOnOff(converted, states) === false || meansOff(value, converted, states);
  const phase = toggles ? undefined : phaseOf(event, isOff);
  const pressSpecs = specsOfPress.get(event.node) ?? new Map<string, TagSpec | undefined>();
  if (phase === 'press') specsOfPress.set(event.node, pressSpecs.set(tag, spec));
  const command = tags.commands.send(tag, value, {
    origin: action.nearestHost,
    sender: { name: labelOf(event.node) },
    phase,
    via: phase === 'release' ? pressSpecs.get(tag) : undefined,
    toggles,
    refusal,
  });
  if (phase === 'release') pressSpecs.delete(tag);
  // No operator gave this command, so a refusal is reported only to the author.
  if (automaticCause.depth) command.dismiss();
  // A refusal by a writable source is shown to the operator, and is not a mistake in the markup.
  const isAuthorsMistake = refusal ?? !(send ?? orphaned);
  const code = refusal ? 'wrong-nesting' : 'bad-value';
  if (command.reason && isAuthorsMistake)
    action.report({ code, message: `the action changed nothing: ${command.reason}` });
}

/** A node that turns something on while it is pressed is a jog, and its release is treated as the release of a jog. */
function phaseOf(event: SceneEvent, turnsOff: boolean): MomentaryPhase | undefined {
  if (event.name !== 'pressed') return undefined;
  if (fieldOf(event, 'value')) return turnsOff ? undefined : 'press';
  return turnsOff ? 'release' : undefined;
}

/** Copies a reading that is not good to a local tag, whose last value would otherwise still look good. */
export function copyToLocalTag(action: Behavior, tag: string, reading: Reading): void {
  const tags = action.service(tagService);
  if (!tags.spec(tag)?.remote && tags.entry(tag)) tags.copy(tag, reading);
}
