import { Invalid } from '../../../core/convert.js';
import type { Value } from '../../../core/reading.js';
import type { Remark } from '../../../kit/commands/wording.js';
import type { Control } from '../../../kit/control/control.js';
import { ControlView } from '../../../kit/control/control-view.js';

export const FIELD_STYLES = `
:host { width: 220px }
.field { display: flex; flex: 1; gap: 6px; align-items: center; min-width: 0; padding: 0 10px; border: 1px solid var(--_line); border-radius: 6px; background: var(--_surface) }
.field:has(:focus-visible) { outline: 2px solid var(--_value); outline-offset: -1px }
input { flex: 1; width: 0; min-height: 42px; padding: 0; border: 0; background: none; font-size: 16px; user-select: text; -webkit-user-select: text }
input:focus-visible { outline: none }
:host(:is(:state(stale), :state(uncertain))) input { color: var(--_muted) }
:host(:state(draft)) input { color: var(--_value) }
:host(:state(draft)) .field:has(:focus-visible) { outline-style: dashed }
:host(:state(pending)) .field { border: 1px dashed var(--_value) }
.field:has([aria-invalid='true']) { border-color: var(--_alarm); outline-color: var(--_alarm) }`;

/** What the fields share: typing makes a draft that feedback leaves alone, and Enter checks and sends it. */
export abstract class FieldView<N extends Control> extends ControlView<N> {
  protected override readonly outlastsBlur = true;
  /** What is in the field, from the first key until it is sent or dropped. */
  protected typed: string | undefined;
  protected error: string | undefined;

  /** A value as the field holds it. */
  protected abstract textOf(value: Value): string;
  /** The value that a text means, if it may be written. */
  protected abstract check(text: string): Value | Invalid;

  protected get input(): HTMLInputElement {
    return this.find<HTMLInputElement>('input')!;
  }

  protected override get states() {
    return [...super.states, this.typed !== undefined && 'draft'];
  }

  protected override get invalidity(): [ValidityStateFlags, string] | undefined {
    return this.error ? [{ badInput: true }, this.error] : super.invalidity;
  }

  protected override get remarks(): Remark[] {
    const { typed, error } = this;
    const { value } = this.reading;
    // The draft hides the confirmed value, which must still be seen.
    const hidden = (typed ?? this.draft) !== undefined && !this.alone && value !== null;
    return [
      ...(error ? [{ words: error, color: 'alarm', symbol: 'diamond' } as const] : []),
      ...(hidden ? [{ words: this.say(`Now ${this.words(value)}`), color: 'muted' } as const] : []),
      ...super.remarks,
    ];
  }

  protected override abandon(): void {
    this.typed = this.error = undefined;
  }

  protected override rendered(): void {
    const { input } = this;
    const value = this.draft ?? this.reading.value;
    const text = this.typed ?? (value === null ? '' : this.textOf(value));
    if (input.value === text) return;
    // Feedback that comes between selecting all and typing must not turn 5 into 405.
    const focused = this.root.activeElement === input;
    input.value = text;
    if (focused && this.typed === undefined) input.select();
  }

  protected type(text: string): void {
    if (!this.gestures.begin('typing')) return this.update();
    this.typed = text;
    this.error = undefined;
    this.commands.dismiss();
    const value = this.check(text);
    if (value instanceof Invalid) this.draft = undefined;
    else this.preview(value);
    this.update();
  }

  /** Returns false if what is typed is no good, and stays to be mended. */
  protected submit(): boolean {
    if (this.typed === undefined) return true;
    const value = this.check(this.typed);
    if (value instanceof Invalid) {
      this.error = this.say(value.reason);
      this.announce(this.error);
      return false;
    }
    this.abandon();
    this.commit(value);
    this.gestures.end('typing');
    // The next key starts a new value.
    if (this.root.activeElement === this.input) this.input.select();
    return true;
  }

  protected readonly onInput = (): void => this.type(this.input.value);

  protected readonly onFocus = (): void => {
    if (this.typed === undefined) this.input.select();
    this.emit('enter-edit', { value: this.input.value });
  };

  /** To leave a field is no command. Alone, it keeps what was typed, as a form's does. */
  protected onBlur(): void {
    // It is only the window that has lost focus.
    if (this.root.activeElement === this.input) return;
    const { typed } = this;
    if (this.alone) this.submit();
    else if (typed !== undefined) {
      const { target } = this.bound;
      this.cancel();
      this.commands.refuse(target, typed, 'Press Enter to send.');
    }
    this.emit('exit-edit', { value: typed ?? this.input.value });
  }

  protected onKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Enter' && !event.repeat) {
      if (this.submit() && this.alone) this.binding.internals.form?.requestSubmit();
    } else if (event.key === 'Escape' && (this.typed ?? this.draft) !== undefined) {
      event.preventDefault();
      this.cancel();
    }
  }
}
