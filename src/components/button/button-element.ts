import { html, nothing, type TemplateResult } from 'lit';
import { now, Timer } from '../../core/clock.js';
import { Invalid, toDuration } from '../../core/convert.js';
import { type Reading, readingOf, type Value } from '../../core/reading.js';
import { ClickCounter } from '../../input/click-counter.js';
import type { StatusMessage } from '../../kit/commands/command-status.js';
import { ControlElement } from '../../kit/control/control-element.js';
import { PressController } from '../../kit/control/press-controller.js';
import { ConfirmationController } from './confirmation.js';
import { Jog } from './jog.js';
import { buttonStyles } from './styles.js';

/** In milliseconds, for a `hold` that gives no time. */
const DEFAULT_HOLD = 1000;

type Mode = 'click' | 'hold' | 'jog';

/** The text of an attribute with an optional value, such as `confirm`. Undefined if it is absent or false. */
function optionalText(value: unknown): string | undefined {
  const text = value === true ? '' : `${(value as Value | undefined) ?? false}`.trim();
  return text.toLowerCase() === 'false' ? undefined : text;
}

const TEXT_CHANGES = { childList: true, characterData: true, subtree: true };

/**
 * Writes a value on a click, optionally after a confirmation or a hold. A `momentary` button writes true while it
 * is pressed.
 *
 * @tag cgi-button
 * @slot - The button's text, in place of `label`.
 * @fires {CustomEvent<{ value: boolean }>} cgi-pressed - The button is pressed or released.
 * @fires {CustomEvent<{ count: number, value: Value }>} cgi-click - The button has acted, after any confirmation or hold.
 * @cssstate pressed - The button is held down.
 * @cssstate unreleased - A release may not have reached the device.
 * @csspart button - The button.
 * @csspart popup - The confirmation.
 * @csspart status - The status line.
 */
export class ButtonElement extends ControlElement.with({
  properties: {
    value: { type: 'value', description: 'The value that a click writes. By default, true.' },
    confirm: { type: 'value', description: 'Asks this question before the button acts.' },
    hold: {
      type: 'value',
      description: 'The button acts only when it is held this long. By default, 1s.',
    },
    momentary: {
      type: 'boolean',
      description: 'Writes true on a press, and false on the release.',
    },
    keepalive: {
      type: 'duration',
      min: 20,
      description: 'While the button is pressed, repeats true at this interval.',
    },
    maxHold: {
      type: 'duration',
      default: 30_000,
      min: 1,
      description: 'A press that lasts this long is released.',
    },
    type: {
      type: 'enum',
      values: ['button', 'submit', 'reset'],
      default: 'button',
      description: 'What the button does to its form.',
    },
  },
  validate({ momentary, hold, confirm, keepalive }) {
    const holdText = optionalText(hold);
    const time = holdText && toDuration(holdText);
    const modes = [momentary, holdText !== undefined, optionalText(confirm) !== undefined];
    if (keepalive && !momentary)
      return 'keepalive needs momentary. Add momentary, or remove keepalive.';
    if (time instanceof Invalid) return `hold: ${time.reason}`;
    const isAmbiguous = modes.filter(Boolean).length > 1;
    return isAmbiguous ? 'a button takes only one of momentary, hold and confirm.' : undefined;
  },
}) {
  static override styles = buttonStyles;

  /** The mode when the press began. The attributes may have changed since. */
  #mode: Mode = 'click';
  /** The value to write, as it was when the press began. */
  #valueToWrite: Value | null = null;
  #hint = '';
  /** The `click` event that the button dispatches once it has acted. */
  #ownClick: Event | undefined;
  readonly #clicks = new ClickCounter();
  readonly #holdTimer = new Timer(() => {
    this.#act();
    this.requestUpdate();
  });

  readonly #press = new PressController(this, () => this.#button!, {
    start: () => this.#onPress(),
    end: (isReleased) => this.#onRelease(isReleased),
    captures: () => this.#mode === 'jog',
  });

  readonly #confirmation = new ConfirmationController(
    this,
    () => this.#button!,
    (isConfirmed) => {
      if (isConfirmed) this.#act();
      this.gestures.end('confirmation');
    },
  );

  readonly #jog = new Jog({
    send: (isOn, phase) => this.send(isOn, { phase }),
    expire: () => {
      this.#press.end();
      this.#showHint('Released: held too long');
    },
    refused: (command, isHeld) => {
      if (isHeld) this.#press.end();
      if (this.hasTag) this.commands.show(command);
    },
  });

  constructor() {
    super();
    // A translation takes the place of the slot, and so does not follow the text by itself.
    new MutationObserver(() => this.#followText()).observe(this, TEXT_CHANGES);
    // The page gets `click` only after the button has acted, so that its listeners also wait for a confirmation or a
    // hold.
    this.shadowRoot!.addEventListener('click', (event) => event.stopPropagation());
    const stopClickOnHost = (event: Event) => {
      if (event === this.#ownClick || event.composedPath()[0] !== this) return;
      event.stopImmediatePropagation();
      this.focus();
    };
    this.addEventListener('click', stopClickOnHost, true);
  }

  override get value(): unknown {
    return this.node.props.value;
  }

  override set value(value: unknown) {
    super.value = value;
  }

  override click(): void {
    this.#button?.click();
  }

  protected override get identity(): unknown[] {
    return [this.localName, this.#text, this.drivenValue ? null : String(this.props.value)];
  }

  protected override get commandName(): string {
    return this.accessibleName || this.#translatedText;
  }

  protected override get formValue(): null {
    return null;
  }

  protected override get cssStates(): Record<string, boolean> {
    return { pressed: this.#press.isDown };
  }

  /** Hides "No data", which is normal for a write-only tag. Also hides bad quality while a refusal is shown. */
  protected override convert(reading: Reading): Reading {
    const isRefused = this.commands.shown?.status === 'refused';
    const hidesQuality = reading.quality === 'no-data' || this.isUnbound || isRefused;
    return hidesQuality ? readingOf('') : { ...reading, range: undefined };
  }

  /** The button's own text says what is sent. */
  protected override formatValue(): string {
    return '';
  }

  /** A click does not change `value`, which is the value that the button writes. */
  protected override keepValue(): void {}

  protected override statusMessages(standard: StatusMessage[]): StatusMessage[] {
    const needsHold = this.#holdTime !== undefined && !standard.length;
    const hint = this.#hint || (needsHold && 'Hold to confirm');
    return hint ? [{ words: this.localize(hint), color: 'muted' }, ...standard] : standard;
  }

  protected override configure(): void {
    if (this.#mode !== this.#configuredMode) this.#press.end();
  }

  protected override tagChangedDuringGesture(): void {
    if (this.#mode === 'jog' && this.#press.isDown) this.interrupt();
  }

  protected override resetInput(): void {
    this.#press.end();
    this.#confirmation.answer(false);
  }

  protected override render(): TemplateResult {
    const { momentary, confirm } = this.props;
    const label = this.labelOf();
    const text = this.#translatedText;
    const content = this.#text ? text : label;
    const showsSlot = content === this.#text;
    const holdTime = this.#holdTime;
    const question = optionalText(confirm);
    const progress = this.#holdTimer.running
      ? html`<span class="progress drawn" .style=${`animation-duration: ${holdTime}ms`}></span>`
      : nothing;
    return html`<button
        type="button"
        class="body ${momentary || holdTime !== undefined ? 'needs-hold' : ''}"
        part="button"
        aria-haspopup=${question === undefined ? nothing : 'dialog'}
        @click=${this.#onClick}
      >
        ${showsSlot ? html`<slot></slot>` : content}${progress}
      </button>
      ${this.#confirmation.render(this.translateLabel(question || '') || `${label || text}?`, this.language)}`;
  }

  get #button(): HTMLElement | null {
    return this.shadowRoot!.querySelector('.body');
  }

  get #text(): string {
    return this.textContent?.trim() ?? '';
  }

  /** Text that a behavior or another element in the button shows is not the button's to translate. */
  get #translatedText(): string {
    const isPlain = [...this.children].every(
      (child) => child.localName === 'cgi-behavior' && !child.textContent.trim(),
    );
    return isPlain ? this.translateLabel(this.#text) : this.#text;
  }

  #followText(): void {
    const isTranslated =
      !this.renderRoot?.querySelector('slot') || this.#translatedText !== this.#text;
    if (isTranslated) this.requestUpdate();
  }

  /** A locked button takes a plain click, so that it can refuse at once. */
  get #configuredMode(): Mode {
    if (this.restriction) return 'click';
    if (this.props.momentary) return 'jog';
    return this.#holdTime === undefined ? 'click' : 'hold';
  }

  get #holdTime(): number | undefined {
    const hold = optionalText(this.props.hold);
    return hold === undefined
      ? undefined
      : Number(toDuration(hold || DEFAULT_HOLD)) || DEFAULT_HOLD;
  }

  #onPress(): boolean {
    if (!this.gestures.begin('button')) return false;
    const { value = true, maxHold, keepalive } = this.props;
    const isValueGood = (this.drivenValue?.quality ?? 'good') === 'good';
    this.#mode = this.#configuredMode;
    this.#hint = '';
    this.#valueToWrite = isValueGood ? readingOf(value).value : null;
    if (this.#mode === 'hold') this.#holdTimer.start(now() + this.#holdTime!);
    if (this.#mode === 'jog') this.#jog.start(maxHold, this.hasTag ? keepalive : undefined);
    this.requestUpdate();
    if (!this.restriction) this.emit('pressed', { value: true });
    return true;
  }

  #onRelease(isReleased: boolean): void {
    const isReleasedEarly = this.#holdTimer.running;
    this.#holdTimer.stop();
    if (this.#mode === 'jog') this.#jog.release();
    if (this.#mode !== 'click' || !this.restriction) this.emit('pressed', { value: false });
    if (isReleasedEarly && isReleased) this.#showHint('Not sent: hold it longer');
    if (this.#mode === 'click' && isReleased) {
      if (optionalText(this.props.confirm) === undefined) this.#act();
      else this.#askForConfirmation();
    }
    this.gestures.end('button');
  }

  /** Pointers and keys are handled as presses. Any other click is from assistive technology, which cannot hold. */
  #onClick(event: MouseEvent): void {
    if (event.detail || this.#press.isDown || !this.#onPress()) return;
    const needsHold = this.#mode === 'hold';
    this.#onRelease(!needsHold);
    if (needsHold) this.#askForConfirmation();
  }

  /** A button that cannot command asks nothing, and refuses at once. */
  #askForConfirmation(): void {
    if (this.restriction) this.#act();
    else if (this.gestures.begin('confirmation')) this.#confirmation.open();
  }

  #act(): void {
    const isAllowed = !this.restriction;
    const value = this.#valueToWrite;
    if (value === null) return this.commands.refuse('There is no good value to write.');
    this.send(value);
    if (!isAllowed) return;
    const count = this.#clicks.count(this);
    this.emit('click', { count, value });
    this.#dispatchClick(count);
  }

  #dispatchClick(detail: number): void {
    const { form } = this;
    const { type } = this.props;
    const options = { bubbles: true, composed: true, cancelable: true, detail };
    this.#ownClick = new MouseEvent('click', options);
    if (!this.dispatchEvent(this.#ownClick)) return;
    if (type === 'submit') form?.requestSubmit();
    if (type === 'reset') form?.reset();
  }

  #showHint(hint: string): void {
    this.#hint = hint;
    this.announce(this.localize(hint));
  }
}
