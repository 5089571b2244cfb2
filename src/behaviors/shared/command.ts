import type { Behavior } from '../../core/behavior.js';
import { byValue } from '../../core/cause.js';
import type { SceneEvent } from '../../core/event.js';
import { type Reading, readingOf } from '../../core/reading.js';
import type { MomentaryPhase } from '../../data/commands/tracked-command.js';
import { meansOff, toOnOff } from '../../data/tags/states.js';
import { conform } from '../../data/tags/tag-entry.js';
import type { TagSpec } from '../../data/tags/tag-spec.js';
import { tagService } from '../../data/tags/tag-store.js';
import { field } from './detail.js';

const BY_VALUE =
  'A value or a start-up set this off, and only an operator or the page may command a source.';

/** For each node that is pressed, the declarations that its press went by. Its release goes to the same devices. */
const heldTags = new WeakMap<object, Map<string, TagSpec | undefined>>();

/** Writes for an action. Were values to cause commands, every open screen would send its own. */
export function command(
  action: Behavior,
  event: SceneEvent,
  tag: string,
  value: unknown,
  toggles = false,
): void {
  const tags = action.service(tagService);
  const spec = tags.spec(tag);
  const { remote, send, orphaned, states } = spec ?? {};
  const refusal = byValue.depth && remote ? BY_VALUE : undefined;
  const taken = conform(readingOf(value), spec).value ?? '';
  const isOff = toOnOff(taken, states) === false || meansOff(value, taken, states);
  const phase = toggles ? undefined : phaseOf(event, isOff);
  const held = heldTags.get(event.node) ?? new Map<string, TagSpec | undefined>();
  if (phase === 'press') heldTags.set(event.node, held.set(tag, spec));
  const sent = tags.commands.send(tag, value, {
    origin: action.surroundings,
    sender: { name: event.node.props.label ?? '' },
    phase,
    via: phase === 'release' ? held.get(tag) : undefined,
    toggles,
    refusal,
  });
  if (phase === 'release') held.delete(tag);
  // With no operator behind it, a refusal is for the author alone.
  if (byValue.depth) sent.dismiss();
  // What a writable source refuses is news for the operator, and no mistake in the markup.
  const mistaken = refusal ?? !(send ?? orphaned);
  void sent.outcome.then(({ reason }) => {
    const code = refusal ? 'wrong-nesting' : 'bad-value';
    if (reason && mistaken) action.report({ code, message: `it changed nothing: ${reason}` });
  });
}

/** A node that turns something on while it is pressed is a jog, and its release is treated as one. */
function phaseOf(event: SceneEvent, turnsOff: boolean): MomentaryPhase | undefined {
  if (event.name !== 'pressed') return undefined;
  if (field(event, 'value')) return turnsOff ? undefined : 'press';
  return turnsOff ? 'release' : undefined;
}

/** Passes a doubtful reading on to a local tag, whose last value would otherwise go on looking good. */
export function copyToLocalTag(action: Behavior, tag: string, reading: Reading): void {
  const tags = action.service(tagService);
  if (!tags.spec(tag)?.remote && tags.entry(tag)) tags.copy(tag, reading);
}
