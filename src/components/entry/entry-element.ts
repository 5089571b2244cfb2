import { html, nothing, type TemplateResult } from 'lit';
import { DASHES } from '../../core/property-writer.js';
import { quote } from '../../core/problem.js';
import type { Reading, Value } from '../../core/reading.js';
import { FieldElement } from '../../kit/control/field-element.js';

/**
 * A field for text. The typed text is a draft until the operator presses Enter.
 *
 * @tag cgi-entry
 * @fires {CustomEvent<{ value: string }>} cgi-enter-edit - The field has gained focus.
 * @fires {CustomEvent<{ value: string }>} cgi-exit-edit - The field has lost focus.
 * @fires {CustomEvent<{ value: number, start: number, end: number }>} cgi-caret - The caret or the selection has moved.
 * @cssstate draft - The field shows a draft.
 * @csspart label - The label.
 * @csspart field - The text field.
 * @csspart popup - The on-screen keyboard.
 * @csspart status - The status line.
 */
export class EntryElement extends FieldElement.with({
  properties: {
    maxlength: {
      type: 'number',
      min: 1,
      whole: true,
      alias: 'max-length',
      description: 'The maximum number of characters.',
    },
    keyboard: {
      type: 'boolean',
      alias: 'keypad',
      description: 'Opens a keyboard when the field is touched, for a screen with no keyboard.',
    },
    placeholder: {
      type: 'text',
      default: '',
      cosmetic: true,
      description: 'A hint that is shown while the field is empty.',
    },
  },
}) {
  #lastSelection = '';

  override get value(): unknown {
    const value = super.value;
    return value === null && this.isUnbound ? '' : value;
  }

  override set value(value: unknown) {
    super.value = value;
  }

  protected override convert(reading: Reading): Reading {
    return reading.value === null ? reading : { ...reading, value: `${reading.value}` };
  }

  protected override formatValue(value: Value): string {
    return quote(value);
  }

  protected override toText(value: Value): string {
    return `${value}`;
  }

  protected override parse(text: string): string {
    return text;
  }

  protected override offers(value: Value): boolean {
    const text = `${value}`;
    return text.length <= (this.props.maxlength ?? Infinity) && !/[\r\n]/.test(text);
  }

  protected override render(): TemplateResult {
    const { maxlength, keyboard } = this.props;
    const isUnknown = !this.isUnbound && this.confirmed.value === null;
    return html`${this.renderLabel()}
      <div class="body field" part="field">
        <input
          autocomplete="off"
          spellcheck="false"
          inputmode=${keyboard ? 'none' : nothing}
          maxlength=${maxlength ?? nothing}
          placeholder=${isUnknown ? DASHES : this.labelOf('placeholder') || nothing}
          @click=${() => keyboard && this.showKeyboard()}
          @keyup=${this.#reportCaret}
          @pointerup=${this.#reportCaret}
          @selectionchange=${this.#reportCaret}
        />
      </div>`;
  }

  #reportCaret(): void {
    const { selectionStart: start, selectionEnd: end, selectionDirection } = this.input;
    const selection = `${start} ${end}`;
    if (this.shadowRoot!.activeElement !== this.input || selection === this.#lastSelection) return;
    this.#lastSelection = selection;
    this.emit('caret', { value: selectionDirection === 'backward' ? start : end, start, end });
  }
}
