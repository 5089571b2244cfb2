import type { CSSResultGroup, PropertyValues } from 'lit';
import { Invalid } from '../../core/convert.js';
import type { Value } from '../../core/reading.js';
import { message } from '../../i18n/message.js';
import type { StatusMessage } from '../commands/command-status.js';
import { type KeyLayout, keyboardLayout } from '../keyboard/layouts.js';
import { OnScreenKeyboard } from '../keyboard/on-screen-keyboard.js';
import { keyboardStyles } from '../keyboard/styles.js';
import { ControlElement } from './control-element.js';
import { fieldStyles } from './styles.js';

/**
 * The base class of controls that are typed into. Typing makes a draft that feedback does not overwrite, and Enter
 * checks and sends the draft. A subclass renders one `<input>`, whose text and events this class handles.
 */
export abstract class FieldElement extends ControlElement.with({
  properties: {
    required: {
      type: 'boolean',
      description: 'The form cannot be submitted while the field is empty.',
    },
  },
}) {
  static override styles: CSSResultGroup = [fieldStyles, keyboardStyles];

  #typedText: string | undefined;
  #error: string | undefined;
  readonly #keyboard = new OnScreenKeyboard();

  /** Converts a value to the text that the operator edits. */
  protected abstract toText(value: Value): string;

  /** Converts typed text to a value, or says in the operator's language why the text cannot be sent. */
  protected abstract parse(text: string): Value | Invalid;

  /** Opens the on-screen keys. They close on Enter, on Escape, and when the field loses the focus. */
  showKeyboard(): void {
    if (!this.hasUpdated || this.#keyboard.isOpen || !this.gestures.begin('keyboard')) return;
    const { input } = this;
    input.focus({ preventScroll: true });
    if (this.#typedText === undefined) input.select();
    this.renderRoot.append(this.#keyboard.container);
    this.#keyboard.open(input, this.keyLayout, this);
  }

  /** The keys that `showKeyboard` opens. */
  protected get keyLayout(): KeyLayout {
    return keyboardLayout(this.language);
  }

  protected get input(): HTMLInputElement {
    return this.renderRoot.querySelector('input')!;
  }

  /** The text in the field, from the first key until the text is sent or dropped. */
  protected get typedText(): string | undefined {
    return this.#typedText;
  }

  protected override get inputError(): string | undefined {
    return this.#error;
  }

  protected override get survivesWindowBlur(): boolean {
    return true;
  }

  protected override get cssStates(): Record<string, boolean> {
    return { draft: this.#typedText !== undefined };
  }

  protected override statusMessages(standard: StatusMessage[]): StatusMessage[] {
    const { value } = this.confirmed;
    const messages: StatusMessage[] = [];
    if (this.#error) messages.push({ words: this.#error, color: 'alarm', symbol: 'diamond' });
    // The draft hides the confirmed value, which the operator must still see.
    const isHidden = (this.#typedText ?? this.draft ?? this.held) !== undefined;
    if (isHidden && !this.isUnbound && value !== null) {
      const words = this.localize(message('Now {value}', { value: this.formatValue(value) }));
      messages.push({ words, color: 'muted' });
    }
    return [...messages, ...standard];
  }

  protected override resetInput(): void {
    this.#typedText = undefined;
    this.#error = undefined;
    this.#keyboard.close();
  }

  protected override firstUpdated(): void {
    const { input } = this;
    input.addEventListener('input', () => this.setTypedText(input.value));
    input.addEventListener('focus', () => this.#onFocus());
    input.addEventListener('blur', () => this.afterBlur(() => this.leave()));
    input.addEventListener('keydown', (event) => this.handleKey(event));
  }

  protected override updated(changes: PropertyValues): void {
    super.updated(changes);
    const { input } = this;
    const value = this.draft ?? this.held ?? this.confirmed.value;
    const text = this.#typedText ?? (value === null ? '' : this.toText(value));
    input.readOnly = this.restriction?.state === 'disabled';
    input.ariaRequired = `${this.props.required}`;
    if (input.value === text) return;
    input.value = text;
    // Feedback clears the selection. Without a new selection, typing 5 over 40 would give 405.
    if (this.#isFocused && this.#typedText === undefined) input.select();
  }

  /** Takes a text as if the operator had typed it. */
  protected setTypedText(text: string): void {
    this.requestUpdate();
    if (!this.gestures.begin('typing')) return;
    this.#typedText = text;
    this.#error = undefined;
    this.commands.dismiss();
    const value = this.parse(text);
    if (value instanceof Invalid) this.clearDraft();
    else this.preview(value);
  }

  /** Checks and commits the typed text. Returns false if the text is invalid. The text then stays in the field. */
  protected submit(): boolean {
    if (this.#typedText === undefined) return true;
    const value = this.parse(this.#typedText);
    if (value instanceof Invalid) {
      this.#error = value.reason;
      this.announce(value.reason);
      this.clearDraft();
      return false;
    }
    this.resetInput();
    this.commit(value);
    this.gestures.end('typing');
    // The next key starts a new value.
    if (this.#isFocused) this.input.select();
    return true;
  }

  /** Leaving a field sends no command. With no tag or in a recipe, the field keeps the typed text, as a form's field does. */
  protected leave(): void {
    // The field stays the active element when only the window loses focus.
    if (this.#isFocused) return;
    const typed = this.#typedText;
    if (this.isUnbound || this.holdsEdits) this.submit();
    else if (typed !== undefined) this.cancel('Press Enter to send.');
    this.#closeKeyboard();
    this.emit('exit-edit', { value: typed ?? this.input.value });
  }

  protected handleKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Enter' && !event.repeat) {
      const isValid = this.submit();
      if (isValid) this.#closeKeyboard();
      if (isValid && this.isUnbound) this.form?.requestSubmit();
    } else if (event.key === 'Escape' && this.#isEditing) {
      event.preventDefault();
      this.cancel();
    }
  }

  get #isEditing(): boolean {
    return (this.#typedText ?? this.draft) !== undefined || this.#keyboard.isOpen;
  }

  #closeKeyboard(): void {
    this.#keyboard.close();
    this.gestures.end('keyboard');
  }

  get #isFocused(): boolean {
    return this.shadowRoot!.activeElement === this.input;
  }

  #onFocus(): void {
    if (this.#typedText === undefined) this.input.select();
    this.emit('enter-edit', { value: this.input.value });
  }
}
