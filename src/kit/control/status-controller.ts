import { html, nothing, type ReactiveController, type ReactiveElement, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { now, Timer } from '../../core/clock.js';
import { messageOf } from '../../core/problem.js';
import type { Reading, Value } from '../../core/reading.js';
import { toOnOff } from '../../data/tags/states.js';
import { type Localizable, localize, message } from '../../i18n/message.js';
import { ageOf, qualityStatus, rangeStatus } from '../../nodes/status.js';
import {
  describeCommand,
  describeFailedRelease,
  keepUnitsWithNumbers,
  type StatusMessage,
} from '../commands/command-status.js';
import { icon } from '../panel/icon.js';
import { timeText } from '../panel/time-text.js';
import type { CommandController, ShownCommand } from './command-controller.js';
import type { ControlNode } from './control-node.js';
import type { EditController } from './edit-controller.js';
import type { Restriction } from './permission-controller.js';
import { addressOf, type TagController } from './tag-controller.js';

/** An outcome that is older than this many milliseconds is shown with its time, so that it does not seem new. */
const SHOW_TIME_AFTER = 10_000;

/** What the status line needs from its control. */
interface StatusSource {
  readonly node: ControlNode;
  readonly tag: TagController;
  readonly commands: CommandController;
  readonly edits: EditController;
  /** The confirmed reading, or undefined if the status line must not describe the reading. */
  reading(): Reading | undefined;
  restriction(): Restriction | undefined;
  /** Formats a value that is in the unit of the tag. */
  format(value: Value): string;
  /** Lets the control add messages of its own to the standard ones. */
  extend(standard: StatusMessage[]): StatusMessage[];
  /** Called when the text for the age of a reading or an outcome must change. */
  onAgeChange(): void;
}

/** Renders the status line and the announcements for screen readers, separately from the control's own template. */
export class StatusController implements ReactiveController {
  readonly container: HTMLElement = Object.assign(document.createElement('div'), {
    className: 'status-area',
  });
  readonly #host: ReactiveElement;
  readonly #source: StatusSource;
  /** A new object each time, so that the same text is announced again. */
  #announcement = { text: '' };
  #hadUnreleased = false;
  readonly #ageTimer = new Timer(() => this.#source.onAgeChange());

  constructor(host: ReactiveElement, source: StatusSource) {
    this.#host = host;
    this.#source = source;
    host.addController(this);
  }

  get element(): Element | null {
    return this.container.querySelector('.status');
  }

  /** The CSS states for a reading, the last command and the permission. */
  cssStatesFor({ quality, range }: Reading): string[] {
    const { shown, unreleased } = this.#source.commands;
    const states = [
      quality !== 'good' && quality,
      range && `${range}-range`,
      shown?.status !== 'confirmed' && shown?.status,
      this.#source.restriction()?.state,
      unreleased.length > 0 && 'unreleased',
      this.#source.edits.held !== undefined && 'held',
    ];
    return states.filter((state) => typeof state === 'string');
  }

  /** Schedules `onAgeChange` for the next time at which the text changes only because time has passed. */
  startAgeTimer(): void {
    const { status = 'confirmed', changedAt = 0 } = this.#source.commands.shown ?? {};
    const isRecent = status !== 'confirmed' && now() < changedAt + SHOW_TIME_AFTER;
    const reading = this.#source.reading();
    const age = reading && ageOf(reading);
    const outcomeChangesAt = isRecent ? changedAt + SHOW_TIME_AFTER : Infinity;
    this.#ageTimer.start(Math.min(age?.until ?? Infinity, outcomeChangesAt));
  }

  stopAgeTimer(): void {
    this.#ageTimer.stop();
  }

  announce(text: string): void {
    this.#announcement = { text };
    this.#host.requestUpdate();
  }

  /** Announces how the last command has ended, if it has. */
  announceOutcome(name: string): void {
    const { commands, tag } = this.#source;
    const { shown } = commands;
    const [warning] = this.#releaseWarnings();
    if (warning) this.announce(warning.words);
    else if (this.#hadUnreleased && toOnOff(tag.reading.value, tag.spec?.states) === false)
      this.announce(this.#localize('It is off'));
    else if (shown && shown.status !== 'pending')
      this.announce(`${name ? `${name}. ` : ''}${this.#describe(shown).words}`);
    this.#hadUnreleased = !!warning;
  }

  /** Warns that the control's template has thrown. The warning stays until the next update. */
  showRenderError(error: unknown): void {
    const words = `${this.#localize('Set up wrongly')}: ${messageOf(error)}`;
    this.#render([{ words, color: 'quality', symbol: 'question' }, ...this.#standardMessages()]);
  }

  hostUpdate(): void {
    const { note } = this.#source.edits;
    const notes: StatusMessage[] = note ? [{ words: this.#localize(note), color: 'muted' }] : [];
    this.#render([...this.#source.extend(this.#standardMessages()), ...notes]);
  }

  #render(messages: readonly StatusMessage[]): void {
    const { tag, enabledTag, level } = this.#source.node.props;
    // A control that may get a message reserves space for the line, so that the layout does not shift.
    const isReserved = !!(tag ?? enabledTag ?? level);
    const spans = [...this.#releaseWarnings(), ...messages].map(
      ({ words, color, symbol = 'none' }) =>
        html`<span class=${color}
          >${symbol === 'none' ? nothing : icon(symbol)} ${keepUnitsWithNumbers(words)}</span
        > `,
    );
    render(
      html`<p id="status" class="status ${isReserved ? 'reserved' : ''}" part="status">${spans}</p>
        <div class="visually-hidden" role="status">
          ${keyed(this.#announcement, html`<p>${this.#announcement.text}</p>`)}
        </div>`,
      this.container,
    );
  }

  #standardMessages(): StatusMessage[] {
    const { node, tag, commands } = this.#source;
    const { shown } = commands;
    const reading = this.#source.reading();
    const { reason } = this.#source.restriction() ?? {};
    const messages: StatusMessage[] = [];
    if (tag.address && !tag.isSubscribedTo(addressOf(node, node.props.tag))) {
      const words = this.#localize(message('For {tag}', { tag: tag.address.tag }));
      messages.push({ words, color: 'warning' });
    }
    if (shown && shown.status !== 'confirmed') messages.push(this.#describeWithTime(shown));
    const held = this.#source.edits.describeHeld();
    if (held && shown?.status !== 'pending') messages.push({ words: held, color: 'value' });
    if (reason && reason !== shown?.reasonMessage)
      messages.push({ words: reason, color: 'muted', symbol: 'lock' });
    if (!reading) return messages;
    for (const status of [qualityStatus(reading), rangeStatus(reading)]) {
      if (status) messages.push({ ...status, words: this.#localize(status.words) });
    }
    return messages;
  }

  #releaseWarnings(): StatusMessage[] {
    const { commands, tag } = this.#source;
    return commands.unreleased.map(({ request }) => {
      const warning = describeFailedRelease(this.#source.node.lang);
      return tag.isSubscribedTo(request) ? warning : withTagName(request.tag, warning);
    });
  }

  /** If the control now shows another tag, the message names the old tag and keeps the old unit. */
  #describe(command: ShownCommand): StatusMessage {
    const { address, value, valueText = '', status } = command;
    const { lang } = this.#source.node;
    if (!this.#source.tag.isSubscribedTo(address))
      return withTagName(address?.tag, describeCommand(command, valueText, lang));
    const text = status === 'refused' ? '' : this.#source.format(value);
    return describeCommand(command, text, lang);
  }

  #describeWithTime(command: ShownCommand): StatusMessage {
    const described = this.#describe(command);
    const age = now() - command.changedAt;
    // Timers may fire slightly early.
    if (age < SHOW_TIME_AFTER - 0.5) return described;
    const time = timeText(Date.now() - age, this.#source.node.lang);
    return { ...described, words: `${described.words} (${time})` };
  }

  #localize(words: Localizable): string {
    return localize(words, this.#source.node.lang);
  }
}

const withTagName = (tag: string | undefined, status: StatusMessage): StatusMessage =>
  tag ? { ...status, words: `${tag}: ${status.words}` } : status;
