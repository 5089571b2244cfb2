import { now, Timer } from '../../core/clock.js';
import type { Host } from '../../core/host.js';
import type { Value } from '../../core/reading.js';
import type { TrackedCommand } from '../../data/commands/tracked-command.js';
import { failures, type WriteOptions } from '../../data/commands/tracker.js';
import type { Localizable } from '../../i18n/message.js';
import type { CommandStatus } from '../commands/command-status.js';
import {
  addDisplay,
  displayChanged,
  type FailureDisplay,
  removeDisplay,
} from '../commands/unseen-failures.js';
import type { TagAddress, TagController } from './tag-controller.js';

/** How long "Sent" is shown, in milliseconds. A failure stays until the operator acts again. */
const SENT_SHOWN_FOR = 3000;

/** The operator's latest command, as a control shows it. */
export interface ShownCommand extends CommandStatus {
  readonly changedAt: number;
  readonly address: TagAddress | undefined;
  readonly value: Value;
  /** The value as the control formatted it when the command was sent. */
  readonly valueText?: string | undefined;
}

/** What the controller needs from its control. */
interface CommandHost {
  readonly origin: Host;
  /** The control's name for the operator, or an empty string. */
  name(): string;
  /** Values that distinguish the control from others with the same tag and name. */
  identity(): unknown[];
  /** Formats a value that is in the unit of the tag. */
  format(value: Value): string;
  statusElement(): Element | null;
  onChange(): void;
}

/** Passes a control's commands to the tracker, and picks the command whose status the control shows. */
export class CommandController implements FailureDisplay {
  /** Releases of this control that failed, so that the machine may still be on. */
  unreleased: readonly TrackedCommand[] = [];
  readonly #tag: TagController;
  readonly #host: CommandHost;
  #command: TrackedCommand | undefined;
  /** A refusal of input that never became a command. */
  #refusal: ShownCommand | undefined;
  readonly #hideSent = new Timer(() => this.dismiss());

  /** @internal */
  constructor(tag: TagController, host: CommandHost) {
    this.#tag = tag;
    this.#host = host;
  }

  /** The command whose status the control shows. */
  get shown(): ShownCommand | undefined {
    const command = this.#command;
    if (!command || command.dismissed) return this.#refusal;
    const { status, reasonMessage, changedAt, request } = command;
    const { value, sender } = request;
    return {
      status,
      reasonMessage,
      changedAt,
      value,
      address: request,
      valueText: sender?.valueText,
    };
  }

  /** The value that the control last sent to its current device, while the device may still apply that value. */
  get requested(): Value | undefined {
    const { address } = this.#tag;
    const command = address?.store.commands.outstanding(address.tag);
    return command && !command.expired && this.#isOwn(command) ? command.request.value : undefined;
  }

  /** Shows "Not sent" with a reason, for input that cannot become a command. */
  refuse(reason: Localizable, address = this.#tag.address): void {
    this.#setCommand(undefined);
    this.#refusal = {
      address,
      value: '',
      reasonMessage: reason,
      status: 'refused',
      changedAt: now(),
    };
    this.#changed();
  }

  /** Shows the status of this command instead of the status of the latest command. */
  show(command: TrackedCommand | undefined): void {
    this.#setCommand(command);
    this.#refusal = undefined;
    this.#changed();
  }

  /** Stops showing a command that has ended. */
  dismiss(): void {
    const { shown } = this;
    if (!shown || shown.status === 'pending') return;
    if (!this.#command?.unreleased) this.#command?.dismiss();
    this.show(undefined);
  }

  /** @internal Returns nothing for the second half of a double click, which sends nothing. */
  send(
    { store, tag }: TagAddress,
    value: Value,
    options: WriteOptions,
    name = this.#host.name(),
  ): TrackedCommand | undefined {
    const host = this.#host;
    const sender = { name, key: this.#key, valueText: host.format(value) };
    const command = store.commands.send(tag, value, { ...options, origin: host.origin, sender });
    if (command.request.sender !== sender) return undefined;
    this.show(command);
    return command;
  }

  /** @internal Called when the control is bound to another tag or device. The tracker keeps any failure. */
  retarget(): void {
    if (this.shown && this.shown.status !== 'pending') this.show(undefined);
  }

  /** @internal Called while the control is on the page. Takes over a command that an equal control left open. */
  attach(): void {
    const { address } = this.#tag;
    if (!address) return this.#stopListening();
    addDisplay(this);
    failures.watchers.add(this.#failuresChanged);
    this.#command?.watchers.add(this.#changed);
    if ((this.shown?.status ?? 'confirmed') === 'confirmed') {
      const openCommand = address.store.commands.open.findLast((each) => this.#isOwnAtDevice(each));
      if (openCommand) this.show(openCommand);
    }
    this.#failuresChanged();
  }

  /** @internal Called when the control has left the page. */
  detach(): void {
    this.#stopListening();
    if (this.#command) this.show(undefined);
  }

  elementShowing(command: TrackedCommand): Element | null {
    const isShown = command === this.#command || this.unreleased.includes(command);
    const isReplacedByLaterFailure = this.#command?.failed && this.#isOwnAtDevice(command);
    return isShown || isReplacedByLaterFailure ? this.#host.statusElement() : null;
  }

  /** Identifies the control. A control that a view or a framework creates as a replacement has the same key. */
  get #key(): string {
    return JSON.stringify([this.#host.name(), ...this.#host.identity()]);
  }

  #isOwn(command: TrackedCommand): boolean {
    return command === this.#command || command.request.sender?.key === this.#key;
  }

  #isOwnAtDevice(command: TrackedCommand): boolean {
    const tag = this.#tag;
    const { request } = command;
    return (
      tag.isSubscribedTo(request) && request.device === tag.spec?.device && this.#isOwn(command)
    );
  }

  #setCommand(command: TrackedCommand | undefined): void {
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
      (each) => each.unreleased && (each === this.#command || this.#isOwnAtDevice(each)),
    );
  }

  readonly #failuresChanged = (): void => {
    const current = this.#findUnreleased();
    const previous = this.unreleased;
    const isSame =
      current.length === previous.length && current.every((each, i) => each === previous[i]);
    if (!isSame) this.#changed();
  };

  readonly #changed = (): void => {
    this.unreleased = this.#findUnreleased();
    const { status, changedAt = 0 } = this.shown ?? {};
    this.#hideSent.start(status === 'sent' ? changedAt + SENT_SHOWN_FOR : Infinity);
    displayChanged();
    this.#host.onChange();
  };
}
