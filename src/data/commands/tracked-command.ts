import { now, Timer } from '../../core/clock.js';
import type { Press } from '../../core/operator-input.js';
import { quote } from '../../core/problem.js';
import type { Value } from '../../core/reading.js';
import { inEnglish, type Localizable } from '../../i18n/message.js';
import type { TagStore } from '../tags/tag-store.js';
import type { Feedback } from './feedback.js';
import type { WriteResult } from './result.js';

/** A device may still act on a command for this many times its `write-timeout`. */
const TIMEOUTS_UNTIL_EXPIRY = 12;

/** The role of a command from a momentary button. */
export type MomentaryPhase = 'press' | 'keepalive' | 'release';

/** The control or action that gave a command, so that a failure can be named to the operator. */
export interface Sender {
  /** The sender's name, as the operator sees it. */
  readonly name: string;
  /** Identifies a control. The key stays the same when a view or a framework creates the control again. */
  readonly key?: string;
  /** The value as the sender shows it. */
  readonly valueText?: string;
}

/** The facts about a command that are fixed when the command is given. */
export interface CommandRequest {
  readonly store: TagStore;
  readonly tag: string;
  /** Identifies the device, since a faceplate may point one tag at several devices in turn. */
  readonly device: string | undefined;
  /** Where the tag's values came from when the command was given. */
  readonly addressKey: string | undefined;
  readonly value: Value;
  readonly turnsOff: boolean;
  readonly feedback: Feedback | undefined;
  readonly timeout: number;
  readonly sender: Sender | undefined;
  readonly phase: MomentaryPhase | undefined;
  /** The operator's press that caused the command, if any. */
  readonly press: Press | undefined;
  /** For a message with several values: the commands that it carries. `value` is then JSON. */
  readonly parts: readonly TrackedCommand[] | undefined;
}

/** The other commands to the same device. */
export interface CommandPeers {
  followsUnresolved(command: TrackedCommand): boolean;
  transmitting(command: TrackedCommand): void;
  delivered(command: TrackedCommand): void;
  timedOut(command: TrackedCommand): void;
  changed(command: TrackedCommand): void;
}

let lastOrder = 0;

/** One command, from the operator's input to its outcome. The source reports its progress here. */
export class TrackedCommand {
  /** A sequence number. A later command has a higher number. */
  readonly order = ++lastOrder;
  status: WriteResult['status'] | 'pending' = 'pending';
  /** Why the command was refused or is unconfirmed, in English. */
  reason: string | undefined;
  /** The reason to show to the operator, as a message for `localize`. */
  reasonMessage: Localizable | undefined;
  /** When the status last changed, as a value of `now()`. */
  changedAt = now();
  /** True once a failure no longer matters, or the operator has dismissed it. */
  dismissed = false;
  /** For a release, the press that it ends. */
  releases: TrackedCommand | undefined;
  /** The first outcome, which is the one that is recorded. Later feedback can still change `status`. */
  readonly outcome: Promise<WriteResult>;
  readonly watchers = new Set<() => void>();

  readonly #peers: CommandPeers;
  readonly #timer = new Timer(() => this.#timeOut());
  #resolve!: (result: WriteResult) => void;
  #sentAt = Infinity;
  #id: string | undefined;

  constructor(
    readonly request: CommandRequest,
    peers: CommandPeers,
  ) {
    this.#peers = peers;
    this.outcome = new Promise((resolve) => (this.#resolve = resolve));
  }

  get failed(): boolean {
    return !this.dismissed && (this.status === 'refused' || this.status === 'unconfirmed');
  }

  /** True while the command may still take effect, and so is shown as requested. */
  get outstanding(): boolean {
    return this.status === 'pending' || (this.status === 'unconfirmed' && !this.dismissed);
  }

  /** True for a release that failed, so that the machine may still be running. */
  get unreleased(): boolean {
    return this.failed && this.request.phase === 'release';
  }

  /** True if the command is sent without waiting for a ping, because it undoes a command that may be on its way. */
  get urgent(): boolean {
    const { phase, turnsOff } = this.request;
    return phase === 'release' || (turnsOff && this.#peers.followsUnresolved(this));
  }

  /** True once the command was sent so long ago that no device is expected to act on it. */
  get expired(): boolean {
    return now() - this.#sentAt > TIMEOUTS_UNTIL_EXPIRY * this.request.timeout;
  }

  /** Called just before the command is handed to the network. */
  transmitting(id?: string): void {
    this.#id = id;
    this.#sentAt = now();
    this.#timer.start(this.#sentAt + this.request.timeout);
    this.#peers.transmitting(this);
    for (const part of this.request.parts ?? []) part.transmitting(id);
  }

  /** Called when the server is known to have received the command. */
  delivered(): void {
    if (!this.request.feedback) this.#change('sent');
    else if (this.status === 'pending') this.#peers.delivered(this);
    for (const part of this.request.parts ?? []) part.delivered();
  }

  /** `shortReason` is shown to the operator where the full reason would not fit under a button. */
  refuse(reason: Localizable, shortReason = reason): void {
    if (this.status === 'pending') this.#change('refused', inEnglish(reason), shortReason);
    for (const part of this.request.parts ?? []) part.refuse(reason, shortReason);
  }

  /** Refuses a command that a later command has made unnecessary. The operator is not shown a failure. */
  withdraw(reason: string): void {
    this.dismissed = true;
    this.refuse(reason);
  }

  confirm(): void {
    // Timers run late on a busy page, so late feedback is detected here and recorded as late.
    if (this.#timer.running && now() > this.#sentAt + this.request.timeout)
      this.#resolve(this.#result('unconfirmed', this.#timeoutReason));
    this.#change('confirmed');
  }

  /** Withdraws a confirmation, since the device has gone on to carry out an earlier command. */
  reopen(): void {
    this.dismissed = false;
    this.#change('unconfirmed', 'The device carried out an earlier command after this one.');
  }

  dismiss(): void {
    if (this.status === 'pending' || this.dismissed) return;
    this.dismissed = true;
    this.#notify();
  }

  #timeOut(): void {
    this.#peers.timedOut(this);
    if (this.status === 'pending') this.#change('unconfirmed', this.#timeoutReason);
  }

  get #timeoutReason(): string {
    const { store, feedback } = this.request;
    if (!feedback) return 'The server did not acknowledge it.';
    const tagExists = store.spec(feedback.tag) ?? store.arrivals(feedback.tag);
    return tagExists
      ? 'No feedback came in time.'
      : `There is no feedback tag ${quote(feedback.tag)}.`;
  }

  #result(status: WriteResult['status'], reason: string | undefined): WriteResult {
    return { status, ...(reason && { reason }), ...(this.#id && { id: this.#id }) };
  }

  #change(
    status: WriteResult['status'],
    reason?: string,
    shortReason: Localizable | undefined = reason,
  ): void {
    if (status === this.status) return;
    this.#timer.stop();
    this.status = status;
    this.reason = reason;
    this.reasonMessage = shortReason;
    this.changedAt = now();
    this.#resolve(this.#result(status, reason));
    this.#notify();
  }

  #notify(): void {
    this.#peers.changed(this);
    for (const watcher of [...this.watchers]) watcher();
  }
}
