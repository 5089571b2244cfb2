import { Behavior } from '../../core/behavior.js';
import type { Configurable } from '../../core/configurable.js';
import { Invalid, toNumber } from '../../core/convert.js';
import { SceneEvent } from '../../core/event.js';
import type { SceneNode } from '../../core/node.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { PropertyWriter } from '../../core/property-writer.js';
import {
  convertReading,
  type Reading,
  readingOf,
  withWorseQuality,
  type Value,
} from '../../core/reading.js';
import { toOnOff } from '../../data/tags/states.js';
import { tagService } from '../../data/tags/tag-store.js';
import { copyToLocalTag, sendCommand } from './command.js';
import { degradedReadingIn, fieldOf, readingIn } from './detail.js';
import { causeOf, claimSubject, fieldsOf, refuseRequest } from './requests.js';
import { candidates } from './target.js';

/** How a value is changed. These are attributes of the action, and fields in the detail of the event. */
export const changeOptions = {
  mode: {
    type: 'enum',
    values: ['absolute', 'relative', 'toggle'],
    default: 'absolute',
    description: 'Whether the value is replaced, added to or toggled.',
  },
  factor: {
    type: 'number',
    description: 'Multiplies the value first, such as to convert units of a scene to rpm.',
  },
  min: { type: 'number', description: 'The lowest allowed result.' },
  max: { type: 'number', description: 'The highest allowed result.' },
} as const satisfies Schema;

type ChangeOptions = PropsOf<typeof changeOptions>;

export interface ValueChange extends ChangeOptions {
  /** The new value, or the step. */
  readonly operand: Reading;
  /** A reading that is not good, and whose quality the changed value must get. */
  readonly degraded: Reading | undefined;
}

export type ValueOwner = Configurable<{ tag?: string | undefined; value?: unknown }> & {
  reading?: Reading;
};

export const boundsMistake = ({ min = -Infinity, max = Infinity }: ChangeOptions) =>
  min > max ? `min ${min} is above max ${max}.` : undefined;

/** Changes a tag, or an object's own value. Mistakes and commands are reported on `actor`. */
export function changeValue(
  actor: Behavior,
  cause: SceneEvent,
  subject: string | ValueOwner,
  change: ValueChange,
): void {
  const isTag = typeof subject === 'string';
  if (change.degraded) {
    if (!isTag) return markWithQuality(subject, change.degraded);
    const converted = convertReading(change.degraded, (value) => applyMode(null, value, change));
    return copyToLocalTag(actor, subject, converted);
  }
  const result = resultOf(actor, subject, change);
  if (result instanceof Invalid)
    actor.report({ code: 'bad-value', message: `the action changed nothing: ${result.reason}` });
  else if (result === null) return;
  else if (isTag) sendCommand(actor, cause, subject, result, change.mode === 'toggle');
  else subject.set('value', result);
}

/** For each pressed node, the tags that its press has reached by a request, each with its receiver. */
const tagsOfPress = new WeakMap<SceneNode, Map<string, Behavior>>();

/** Handles a `change-value` event for a value behavior. */
export function receiveValueRequest(receiver: Behavior & ValueOwner, request: SceneEvent): void {
  const { tag } = receiver.props;
  const cause = causeOf(request);
  // The steps of a `bind` have no element, at which a command's outcome could be announced.
  const { owner } = receiver;
  const actor = owner instanceof Behavior && 'assemble' in owner ? owner : receiver;
  if (tag && cause.name === 'pressed' && fieldOf(cause, 'value')) {
    const pressedTags = tagsOfPress.get(cause.node) ?? new Map<string, Behavior>();
    tagsOfPress.set(cause.node, pressedTags.set(tag, actor));
  }
  applyRequest(actor, request, tag ?? receiver);
}

/** Makes the release of a jog reach the tags of its press, even if their behaviors have gone or changed since. */
export function completeRelease(detail: object, cause: SceneEvent): void {
  if (cause.name !== 'pressed' || fieldOf(cause, 'value')) return;
  const request = new SceneEvent('change-value', cause.node, 'direct', detail);
  for (const [tag, actor] of tagsOfPress.get(cause.node) ?? []) applyRequest(actor, request, tag);
  tagsOfPress.delete(cause.node);
}

function applyRequest(actor: Behavior, request: SceneEvent, subject: string | ValueOwner): void {
  const entry = typeof subject === 'string' ? actor.service(tagService).entry(subject) : undefined;
  const options = claimSubject(request, entry ?? subject) && fieldsOf(request, changeOptions);
  if (!options) return;
  const { mode } = options;
  const operand = readingIn(request);
  const degraded = degradedReadingIn(request);
  const lacksValue = mode !== 'toggle' && !degraded && operand.value === null;
  const mistake = lacksValue ? 'its detail has no usable value.' : boundsMistake(options);
  if (mistake) return refuseRequest(request, mistake);
  const change = { ...options, operand, degraded: mode === 'absolute' ? degraded : undefined };
  changeValue(actor, causeOf(request), subject, change);
}

/** Returns null if a value that the result depends on is not good, since a guess could be taken for a reading. */
function resultOf(
  actor: Behavior,
  subject: string | ValueOwner,
  change: ValueChange,
): Value | Invalid | null {
  const { mode, operand } = change;
  const tags = actor.service(tagService);
  const isTag = typeof subject === 'string';
  const reading = isTag ? tags.get(subject) : ownReading(subject);
  if (mode !== 'absolute' && reading.quality !== 'good') return null;
  const outstanding = isTag ? tags.commands.outstanding(subject) : undefined;
  const requested = outstanding?.request.value;
  if (mode === 'toggle') {
    const states = isTag ? tags.spec(subject)?.states : undefined;
    const on = toOnOff(reading.value, states);
    // As on a switch, a press stops a start that may yet happen.
    return typeof on === 'boolean' ? !on && toOnOff(requested, states) !== true : on;
  }
  // Each step counts, even before the device has confirmed the previous step.
  const from = outstanding?.status === 'pending' ? requested! : reading.value;
  return operand.quality === 'good' ? applyMode(from, operand.value!, change) : null;
}

function applyMode(current: Value | null, operand: Value, options: ChangeOptions): Value | Invalid {
  const { mode, factor, min, max } = options;
  if (mode === 'absolute' && (factor ?? min ?? max) === undefined) return operand;
  const [base, amount] = [toNumber(mode === 'relative' ? current : 0), toNumber(operand)];
  if (base instanceof Invalid) return base;
  if (amount instanceof Invalid) return amount;
  const step = amount * (factor ?? 1);
  // Rounding to the size of the terms keeps steps of 0.1 exact, also near zero.
  const magnitude = Math.floor(Math.log10(Math.max(Math.abs(base), Math.abs(step)) || 1));
  const sum = Number((base + step).toFixed(Math.min(100, Math.max(0, 13 - magnitude))));
  return Math.min(max ?? Infinity, Math.max(min ?? -Infinity, sum));
}

/** The owner's value, with the quality of the reading that the owner passes on. */
function ownReading(owner: ValueOwner): Reading {
  const step =
    owner instanceof Behavior ? candidates(owner as Behavior, owner as Behavior)[0] : undefined;
  // A request changes the first step of a `bind`, and not the block's own property.
  const holder = step && 'assemble' in owner ? (step as ValueOwner) : owner;
  const reading = readingOf(holder.props.value);
  const output = step ? step.output : owner.reading;
  return output ? withWorseQuality(reading, output) : reading;
}

/** The owner keeps its last value, with the lower quality, until it is given a new value. */
function markWithQuality(owner: ValueOwner, degraded: Reading): void {
  const writer =
    owner.writers.find(({ untilSet }) => untilSet) ??
    new PropertyWriter(owner, 'value', { untilSet: true });
  writer.write(withWorseQuality(readingOf(owner.authored.value), degraded));
}
