import { html, nothing, render, type TemplateResult } from 'lit';
import type { Cancel } from '../../core/clock.js';
import { operatorInput } from '../../core/operator-input.js';
import { localize } from '../../i18n/message.js';
import { languageOf } from '../../markup/binding/composed-tree.js';
import { showPopup } from '../panel/popup.js';
import { type Key, type KeyLayout, shifted } from './layouts.js';
import { isFocused, pressKey, type TextField } from './press-key.js';

/** For each key that does not show its own `key`: its name for the operator, and its symbol if it has one. */
const KEY_FACES: Record<string, readonly [name: string, symbol?: string]> = {
  Backspace: ['Backspace', '⌫'],
  Enter: ['Enter'],
  Escape: ['Cancel'],
  Shift: ['Shift key', '⇧'],
  ArrowLeft: ['Move left', '←'],
  ArrowRight: ['Move right', '→'],
  ' ': ['Space bar', '␣'],
  '±': ['Change sign', '±'],
};

const NEXT_SHIFT = { off: 'once', once: 'locked', locked: 'off' } as const;

const preventDefault = (event: Event) => event.preventDefault();

/**
 * Shows a keyboard or a keypad beside a field. The keys never take the focus, and each sends the field the events of
 * the real key. So a field needs no code for these keys, and cannot treat them differently.
 */
export class OnScreenKeyboard {
  /** The owner puts this element in a shadow root that has `keyboardStyles`. */
  readonly container = document.createElement('div');
  #target: { readonly field: TextField; readonly layout: KeyLayout } | undefined;
  #textAtStart = '';
  #pageIndex = 0;
  #shift: keyof typeof NEXT_SHIFT = 'off';
  #stopPlacing: Cancel | undefined;

  get isOpen(): boolean {
    return !!this.#target;
  }

  /** @param anchor The element that the keys must not cover. */
  open(field: TextField, layout: KeyLayout, anchor: Element = field): void {
    this.close();
    this.#target = { field, layout };
    this.#textAtStart = field.value;
    this.#pageIndex = 0;
    this.#shift = 'off';
    this.#render();
    this.#stopPlacing = showPopup(this.container.querySelector('[popover]')!, anchor);
  }

  close(): void {
    if (!this.#target) return;
    this.#target = undefined;
    this.#stopPlacing?.();
    render(nothing, this.container);
  }

  get #language(): string | undefined {
    return this.#target && languageOf(this.#target.field);
  }

  #render(): void {
    if (!this.#target) return;
    const { kind, pages, hint } = this.#target.layout;
    const rows = pages[this.#pageIndex]!.rows.map(
      (keys) => html`<div class="key-row">${keys.map((key) => this.#renderKey(key))}</div>`,
    );
    render(
      html`<div
        popover="manual"
        class=${kind}
        part="popup"
        role="group"
        lang=${this.#language ?? nothing}
        aria-label=${localize(kind === 'keypad' ? 'Keypad' : 'Keyboard', this.#language)}
        @mousedown=${preventDefault}
        @contextmenu=${preventDefault}
      >
        ${hint ? html`<p class="key-hint muted">${hint}</p>` : nothing}
        <div class="keys">${rows}${kind === 'keyboard' ? this.#renderBottomRow() : nothing}</div>
      </div>`,
      this.container,
    );
  }

  #renderBottomRow(): TemplateResult {
    const { pages } = this.#target!.layout;
    // The key that turns to a page turns back to the first page.
    const pageKeys = pages.slice(1).map((_, position) => {
      const index = position + 1 === this.#pageIndex ? 0 : position + 1;
      return html`<button
        type="button"
        tabindex="-1"
        class="page"
        @click=${() => this.#turnTo(index)}
      >
        ${pages[index]!.label}
      </button>`;
    });
    const keys = [' ', 'ArrowLeft', 'ArrowRight', 'Enter'].map((key) => this.#renderKey({ key }));
    return html`<div class="key-row">${this.#renderKey({ key: 'Escape' })}${pageKeys}${keys}</div>`;
  }

  #renderKey({ key: unshiftedKey, edit }: Key): TemplateResult {
    const lang = this.#language;
    const isShifted = this.#shift !== 'off' && unshiftedKey.length === 1;
    const key = isShifted ? shifted(unshiftedKey, lang) : unshiftedKey;
    const isCapsLock = key === 'Shift' && this.#shift === 'locked';
    const face = key === '±' && !edit ? undefined : KEY_FACES[key];
    const [name, symbol] = isCapsLock ? ['Caps lock', '⇪'] : (face ?? []);
    return html`<button
      type="button"
      tabindex="-1"
      class=${!name && key.length > 1 ? 'long' : nothing}
      data-key=${key}
      aria-label=${name ? localize(name, lang) : nothing}
      aria-pressed=${key === 'Shift' ? this.#shift !== 'off' : nothing}
      @click=${() => this.#press({ key, edit })}
    >
      ${symbol ?? (name ? localize(name, lang) : key)}
    </button>`;
  }

  #turnTo(pageIndex: number): void {
    this.#pageIndex = pageIndex;
    this.#render();
  }

  #press(key: Key): void {
    // The second half of a double tap on the field may land on a key that has just appeared.
    if (!this.#target || operatorInput.current()?.press?.isUnintended) return;
    const { field } = this.#target;
    const shiftKey = this.#shift !== 'off' && key.key.length === 1;
    if (key.key === 'Shift') this.#shift = NEXT_SHIFT[this.#shift];
    else {
      if (shiftKey && this.#shift === 'once') this.#shift = 'off';
      if (!isFocused(field)) field.focus({ preventScroll: true });
      pressKey(field, key, { shiftKey, textAtStart: this.#textAtStart });
    }
    this.#render();
  }
}
