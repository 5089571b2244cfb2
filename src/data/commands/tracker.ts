import { browserIsTooOld } from '../../core/browser-support.js';
import { Invalid } from '../../core/convert.js';
import { automaticCause, operatorInput } from '../../core/operator-input.js';
import { dispatchPageEvent, type Host } from '../../core/host.js';
import { applyPending } from '../../core/lifecycle.js';
import { probe } from '../../core/probe.js';
import { quote } from '../../core/problem.js';
import { NO_DATA, type Reading, readingOf } from '../../core/reading.js';
import { captureDepth } from '../../core/reentry.js';
import { type Localizable, message } from '../../i18n/message.js';
import { meansOff } from '../tags/states.js';
import { toDeclaredType } from '../tags/tag-entry.js';
import { isWithinLimits, type TagSpec } from '../tags/tag-spec.js';
import type { TagStore } from '../tags/tag-store.js';
import { DeviceCommands } from './device-commands.js';
import type { Feedback } from './feedback.js';
import { inputRefusal, isSecondClick } from './input-checks.js';
import type { CommandRecord } from './result.js';
import type { CommandRequest, MomentaryPhase, Sender, TrackedCommand } from './tracked-command.js';

const DEFAULT_WRITE_TIMEOUT = 5000;
const PART_REFUSED = 'Another value of the message was refused.';

export interface WriteOptions {
  /** The element that fires `cgi-command`, in place of the tag's element. */
  readonly origin?: Host | undefined;
  readonly sender?: Sender | undefined;
  /** Why the caller may not write. The command is then refused, and recorded like any other. */
  readonly refusal?: Localizable | undefined;
  readonly phase?: MomentaryPhase | undefined;
  /** True if the value is the opposite of the state that the operator saw. */
  readonly toggles?: boolean | undefined;
  /** The feedback that confirms the command, in place of what the tag declares. */
  readonly feedback?: Feedback | undefined;
  /** The tag's declaration to use, in place of the current declaration. */
  readonly via?: TagSpec | undefined;
  /** @internal True if the operator has confirmed the command in a review, so that it is no repeated click, and no stop. */
  readonly isReviewed?: boolean | undefined;
  /** @internal True if the command does not use its tag's address, and waits for a message that has it in `parts`. */
  readonly isPart?: boolean | undefined;
  /** @internal The commands that this message carries. Either all of them are sent, or none. */
  readonly parts?: readonly TrackedCommand[] | undefined;
}

/**
 * The failed commands of all tag stores that still need the operator's attention, and the callbacks that
 * show them.
 */
export const failures = { commands: new Set<TrackedCommand>(), watchers: new Set<() => void>() };

/** Tracks each command to the tags of one store, from the operator's input to its outcome, for all senders. */
export class CommandTracker {
  readonly #store: TagStore;
  readonly #devices = new Map<string, DeviceCommands>();
  /** Commands to sources that are pending or have failed, oldest first. */
  readonly #open = new Set<TrackedCommand>();
  /** The feedback of each press, by the declaration that it used. The release names that declaration as `via`. */
  readonly #feedbackOfPress = new WeakMap<TagSpec, Feedback | undefined>();

  constructor(store: TagStore) {
    this.#store = store;
  }

  /** Sends a command. For the second click of a double click, returns the command of the first click. */
  send(tag: string, value: unknown, options: WriteOptions = {}): TrackedCommand {
    // Pending changes wait for a release, since one of them may remove the source that must send it.
    if (options.phase !== 'release') applyPending();
    const spec = options.via ?? this.#specFor(tag, options);

    // A release may come after the declaration that its press used has been removed.
    const reading = toDeclaredType(readingOf(value), spec);
    const request = this.#requestFor(tag, value, reading, spec, options);
    const isLocal = !!spec && !spec.remote;
    const device = isLocal ? new DeviceCommands(() => {}) : this.#deviceFor(request);
    const { latest } = device;
    const { toggles = false } = options;
    if (latest && !options.isReviewed && isSecondClick(request, latest, toggles)) return latest;

    const command = device.add(request);
    // The operator sees a failure at each part, and need not see it for the message too.
    if (options.parts) command.dismissed = true;
    const recordOutcome = this.#prepareRecord(tag, reading.value ?? value, options.origin);
    const inspectorRefusal = probe.refusal?.(options.phase);
    const refusal =
      (browserIsTooOld ? 'The browser is too old.' : undefined) ??
      options.refusal ??
      inspectorRefusal ??
      (options.parts?.some(({ status }) => status === 'refused') ? PART_REFUSED : undefined) ??
      declarationRefusal(tag, reading, spec) ??
      (spec?.remote ? inputRefusal(command, latest, toggles) : undefined);
    if (refusal) command.refuse(refusal);
    else if (spec?.send) spec.send(command);
    else this.#writeLocal(command);
    if (command.status === 'pending') this.#open.add(command);
    // The inspector is open, and shows its own refusals.
    if (inspectorRefusal) this.refusalSeen(command);
    recordOutcome(command);
    return command;
  }

  /** Returns why a tag's declaration would refuse a value, if it would. Nothing is sent or recorded. */
  refusalFor(tag: string, value: unknown, options: WriteOptions = {}): Localizable | undefined {
    const spec = this.#specFor(tag, options);
    const reading = toDeclaredType(readingOf(value), spec);
    const refusal = declarationRefusal(tag, reading, spec);
    const raw = refusal ? undefined : spec?.toDevice?.(reading.value!);
    return raw instanceof Invalid ? raw.words : refusal;
  }

  /** The commands that are pending or have failed, oldest first. */
  get open(): TrackedCommand[] {
    return [...this.#open];
  }

  /** The last command to a tag's present device that was not refused, if that command may still take effect. */
  outstanding(tag: string): TrackedCommand | undefined {
    const { device } = this.#store.spec(tag) ?? {};
    const last = this.open.findLast(
      ({ request, status }) =>
        request.tag === tag && request.device === device && status !== 'refused',
    );
    return last && this.#deviceFor(last.request).latest === last ? last : undefined;
  }

  /** Called when the operator has seen a refusal. Unlike an unconfirmed command, a refusal then leaves the list. */
  refusalSeen(command: TrackedCommand): void {
    this.#setListed(command, false);
  }

  #specFor(tag: string, { isPart }: WriteOptions): TagSpec | undefined {
    const entry = this.#store.entry(tag);
    const spec = entry?.spec ?? (entry?.hasBeenSet ? {} : undefined);
    if (!spec || !isPart) return spec;
    const waitForMessage = ({ outcome, request }: TrackedCommand) =>
      void outcome.then(({ status }) => {
        // No device reports a local tag, so the tag keeps what was last sent.
        if (!spec.remote && status === 'sent') this.#store.publish(tag, readingOf(request.value));
      });
    return { ...spec, remote: true, send: waitForMessage };
  }

  #requestFor(
    tag: string,
    rawValue: unknown,
    reading: Reading,
    spec: TagSpec | undefined,
    options: WriteOptions,
  ): CommandRequest {
    const { sender, phase, parts } = options;
    const value = reading.value ?? '';
    let feedback =
      options.feedback ?? (reading.value === null ? undefined : spec?.feedback?.(value));
    if (spec && phase === 'press') this.#feedbackOfPress.set(spec, feedback);
    // The tag may point at another device by now, so a release uses the feedback of its press.
    const pressFeedback = spec && phase === 'release' && this.#feedbackOfPress.get(spec);
    if (pressFeedback) feedback = { ...pressFeedback, value: feedback?.value ?? value };
    return {
      store: this.#store,
      tag,
      device: spec?.device,
      addressKey: spec?.addressKey,
      value,
      // A zero in a recipe is no stop. It must not skip the checks that hold back the other values.
      turnsOff:
        phase === 'release' || (!options.isReviewed && meansOff(rawValue, value, spec?.states)),
      // A device confirms a message by reporting each of its parts.
      feedback: parts ? undefined : feedback,
      timeout: spec?.writeTimeout ?? DEFAULT_WRITE_TIMEOUT,
      sender,
      phase,
      press: operatorInput.current()?.press,
      parts,
    };
  }

  #deviceFor({ tag, device, feedback }: CommandRequest): DeviceCommands {
    // Alarms may share one tag for acknowledging, and each has a feedback tag of its own.
    const key = JSON.stringify([tag, device, feedback?.tag ?? tag]);
    const commands =
      this.#devices.get(key) ??
      new DeviceCommands((command) => this.#setListed(command, command.failed));
    this.#devices.set(key, commands);
    return commands;
  }

  #writeLocal(command: TrackedCommand): void {
    const { tag, value, parts = [] } = command.request;
    for (const part of parts) part.transmitting();
    this.#store.publish(tag, readingOf(value));
    command.confirm();
    for (const part of parts) part.delivered();
  }

  #setListed(command: TrackedCommand, listed: boolean): void {
    if (listed) {
      this.#open.add(command);
      failures.commands.add(command);
    } else {
      this.#open.delete(command);
      if (!failures.commands.delete(command)) return;
    }
    for (const watcher of failures.watchers) watcher();
  }

  /** Records the tag's state before a command. Returns a function that fires `cgi-command` when the command ends. */
  #prepareRecord(tag: string, newValue: unknown, origin: Host | undefined) {
    const entry = this.#store.entry(tag);
    const { value: oldValue, quality: oldQuality } = entry?.reading ?? NO_DATA;
    const { remote = false, host } = entry?.spec ?? {};
    const before = { tag, oldValue, oldQuality, newValue, remote, time: Date.now() };
    // A chain that stores a value in a local tag is not giving a command, so no event is fired.
    const isStoredByChain = automaticCause.depth > 0 && !remote;
    const atSameDepth = captureDepth();
    return (command: TrackedCommand): void => {
      const endedAtOnce = command.status !== 'pending';
      void command.outcome.then((result) => {
        const detail: CommandRecord = { ...before, ...result };
        const dispatch = () => dispatchPageEvent('command', detail, origin ?? host);
        // Without `atSameDepth`, a listener that answers a refusal with another write would hang the page.
        if (!endedAtOnce) dispatch();
        else if (!isStoredByChain) atSameDepth(dispatch, () => entry?.reportCycle());
      });
    };
  }
}

/** Returns the reason why a tag does not accept a value, if there is one. */
function declarationRefusal(
  tag: string,
  reading: Reading,
  spec: TagSpec | undefined,
): Localizable | undefined {
  const { value } = reading;
  if (!spec) return message('There is no tag {tag}.', { tag: quote(tag) });
  if (spec.remote && !spec.send) return message('The tag {tag} is read-only.', { tag: quote(tag) });
  if (value === null) return reading.message ?? 'There is no value to write.';
  if (spec.remote && typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER)
    return 'The number is too large to be sent exactly.';
  if (isWithinLimits(value, spec)) return undefined;
  return message('{value} is outside the limits.', { value: `${value}` });
}
