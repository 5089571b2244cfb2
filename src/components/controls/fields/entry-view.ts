import { html, nothing, type TemplateResult } from 'lit';
import { DASHES } from '../../../core/drive.js';
import { quote } from '../../../core/problem.js';
import type { Reading, Value } from '../../../core/reading.js';
import type { Entry } from '../../../kit/control/control.js';
import { FIELD_STYLES, FieldView } from './field-view.js';

export class EntryView extends FieldView<Entry> {
  protected readonly styles = FIELD_STYLES;
  #selection = '';

  override get value(): unknown {
    return super.value ?? (this.alone ? '' : null);
  }

  protected convert(reading: Reading): Reading {
    return reading.value === null ? reading : { ...reading, value: `${reading.value}` };
  }

  protected words(value: Value): string {
    return quote(value);
  }

  protected textOf(value: Value): string {
    return `${value}`;
  }

  protected check(text: string): string {
    return text;
  }

  protected template(): TemplateResult {
    const { maxlength, placeholder, required } = this.node.props;
    const unknown = !this.alone && this.reading.value === null;
    return html`${this.label}
      <div class="body field" part="field">
        <input
          autocomplete="off"
          spellcheck="false"
          aria-label=${this.name}
          aria-describedby="status"
          aria-disabled=${!!this.block}
          aria-required=${required}
          maxlength=${maxlength ?? nothing}
          placeholder=${unknown ? DASHES : placeholder || nothing}
          ?readonly=${this.block?.state === 'disabled'}
          @input=${this.onInput}
          @focus=${this.onFocus}
          @blur=${() => this.afterBlur(() => this.onBlur())}
          @keydown=${(event: KeyboardEvent) => this.onKey(event)}
          @keyup=${this.#onCaret}
          @pointerup=${this.#onCaret}
          @selectionchange=${this.#onCaret}
        />
      </div>`;
  }

  readonly #onCaret = (): void => {
    const { selectionStart: start, selectionEnd: end, selectionDirection } = this.input;
    if (this.root.activeElement !== this.input || this.#selection === `${start} ${end}`) return;
    this.#selection = `${start} ${end}`;
    this.emit('caret', { value: selectionDirection === 'backward' ? start : end, start, end });
  };
}
