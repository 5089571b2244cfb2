import { now, Timer } from '../../core/clock.js';
import type { Host } from '../../core/host.js';
import type { Value } from '../../core/reading.js';
import type { TrackedCommand } from '../../data/commands/tracked-command.js';
import { failures, type WriteOptions } from '../../data/commands/tracker.js';
import {
  addDisplay,
  displayChanged,
  type FailureDisplay,
  removeDisplay,
} from '../commands/unseen-failures.js';
import type { TagWatch, Target } from './tag-watch.js';

/** How long "Sent" is shown. What went wrong stays until the operator acts again. */
const SENT_SHOWN = 3000;

/** The operator's latest command, as a control shows it. */
export interface Request extends Pick<TrackedCommand, 'status' | 'reason' | 'changedAt'> {
  readonly target: Target | undefined;
  readonly value: Value;
  /** The value as the control showed it when the command was given. */
  readonly valueText?: string | undefined;
}

export type SendOptions = Pick<WriteOptions, 'refusal' | 'phase' | 'toggles' | 'via'>;

/** What the commands need of their control. */
interface Commanding {
  readonly origin: Host;
  /** Its accessible name, or an empty one. */
  name(): string;
  /** What tells it from other controls of its tag and its name. */
  identity(): unknown[];
  /** A value of the data, as the operator reads it. */
  words(value: Value): string;
  statusElement(): Element | null;
  onChange(): void;
}

/** Hands a control's commands to the tracker, and picks the one whose state the control shows. */
export class ControlCommands implements FailureDisplay {
  /** Releases of this control that failed, so that the machine may still be on. */
  unreleased: readonly TrackedCommand[] = [];
  #command: TrackedCommand | undefined;
  /** For input that never got as far as a command. */
  #refusal: Request | undefined;
  readonly #fade = new Timer(() => this.dismiss());

  constructor(
    readonly bound: TagWatch,
    readonly control: Commanding,
  ) {}

  get request(): Request | undefined {
    const command = this.#command;
    if (!command || command.dismissed) return this.#refusal;
    const { status, reason, changedAt, request } = command;
    const { value, sender } = request;
    return { status, reason, changedAt, value, target: request, valueText: sender?.valueText };
  }

  /** The value that it has asked of the device that it shows, while that may yet come true. */
  get requested(): Value | undefined {
    const { target } = this.bound;
    const command = target?.store.commands.outstanding(target.tag);
    return command && !command.expired && this.#isOwn(command) ? command.request.value : undefined;
  }

  /** Returns nothing for the second half of a double click, which sends nothing. */
  send({ store, tag }: Target, value: Value, options: SendOptions): TrackedCommand | undefined {
    const { control } = this;
    const sender = { name: control.name(), key: this.#key, valueText: control.words(value) };
    const { origin } = control;
    const command = store.commands.send(tag, value, { ...options, origin, sender });
    if (command.request.sender !== sender) return undefined;
    this.show(command);
    return command;
  }

  /** Shows a refusal of input that never got as far as a command. */
  refuse(target: Target | undefined, value: Value, reason: string): void {
    this.#follow(undefined);
    this.#refusal = { target, value, reason, status: 'refused', changedAt: now() };
    this.#changed();
  }

  show(command: TrackedCommand | undefined): void {
    this.#follow(command);
    this.#refusal = undefined;
    this.#changed();
  }

  /** Forgets a command that has ended. */
  dismiss(): void {
    const { request } = this;
    if (!request || request.status === 'pending') return;
    if (!this.#command?.unreleased) this.#command?.dismiss();
    this.show(undefined);
  }

  /** Called when the control turns to another tag or device. A failure stays with the tracker. */
  retarget(): void {
    if (this.request && this.request.status !== 'pending') this.show(undefined);
  }

  /** Called while the control is on the page. It takes up what an equal control has left open. */
  attach(): void {
    const { target } = this.bound;
    if (!target) return this.#stopListening();
    addDisplay(this);
    failures.watchers.add(this.#failuresChanged);
    this.#command?.watchers.add(this.#changed);
    if ((this.request?.status ?? 'confirmed') === 'confirmed') {
      const open = target.store.commands.open.findLast((command) => this.#isOwnHere(command));
      if (open) this.show(open);
    }
    this.#failuresChanged();
  }

  /** Called when the control has left the page. */
  detach(): void {
    this.#stopListening();
    if (this.#command) this.show(undefined);
  }

  elementShowing(command: TrackedCommand): Element | null {
    if (command === this.#command || this.unreleased.includes(command))
      return this.control.statusElement();
    // A later failure of the same control stands for it.
    const isCovered = this.#command?.failed && this.#isOwnHere(command);
    return isCovered ? this.control.statusElement() : null;
  }

  get #key(): string {
    return JSON.stringify([this.control.name(), ...this.control.identity()]);
  }

  #isOwn(command: TrackedCommand): boolean {
    return command === this.#command || command.request.sender?.key === this.#key;
  }

  #isOwnHere(command: TrackedCommand): boolean {
    const { bound } = this;
    const { request } = command;
    return bound.isAt(request) && request.device === bound.spec?.device && this.#isOwn(command);
  }

  #follow(command: TrackedCommand | undefined): void {
    this.#command?.watchers.delete(this.#changed);
    this.#command = command;
    command?.watchers.add(this.#changed);
  }

  #stopListening(): void {
    removeDisplay(this);
    failures.watchers.delete(this.#failuresChanged);
  }

  #findUnreleased(): TrackedCommand[] {
    return [...failures.commands].filter(
      (command) => command.unreleased && (command === this.#command || this.#isOwnHere(command)),
    );
  }

  readonly #failuresChanged = (): void => {
    const found = this.#findUnreleased();
    const { unreleased } = this;
    if (found.length !== unreleased.length || found.some((each, i) => each !== unreleased[i]))
      this.#changed();
  };

  readonly #changed = (): void => {
    this.unreleased = this.#findUnreleased();
    const { status, changedAt = 0 } = this.request ?? {};
    this.#fade.start(status === 'sent' ? changedAt + SENT_SHOWN : Infinity);
    displayChanged();
    this.control.onChange();
  };
}
