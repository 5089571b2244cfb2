import { css } from 'lit';
import type { Cancel } from '../../core/clock.js';
import { hostOf, languageOf } from '../../markup/binding/composed-tree.js';
import { watchPresses } from '../../markup/input/presses.js';
import { adoptStyles } from '../../markup/styles.js';
import { FieldElement } from '../control/field-element.js';
import { decimalMark } from '../control/parse-number.js';
import { baseStyles, popupStyles } from '../panel/styles.js';
import { type KeyLayout, keyboardLayout, keypadLayout } from './layouts.js';
import { OnScreenKeyboard } from './on-screen-keyboard.js';
import { isFocused, replaceText, type TextField } from './press-key.js';
import { keyboardStyles } from './styles.js';

const TEXT_TYPES = /^(text|search|url|tel|email|password|number)$/;

const hostStyles = css`
  :host {
    display: contents !important;
  }
`;

/** The editable text field that an event is aimed at, also inside a shadow root. */
function fieldOf(event: Event): TextField | undefined {
  const [target] = event.composedPath();
  const isField =
    target instanceof HTMLTextAreaElement ||
    (target instanceof HTMLInputElement && TEXT_TYPES.test(target.type));
  return isField && target.matches(':read-write') ? target : undefined;
}

/** Gives every text field of a page on-screen keys. A `FieldElement` shows its own keys, which know its limits. */
class PageKeyboard {
  readonly #keyboard = new OnScreenKeyboard();
  readonly #host = document.createElement('div');
  readonly #shadow = this.#host.attachShadow({ mode: 'open' });
  /** The `inputmode` that each field had before the system's keyboard was turned off for that field. */
  readonly #inputModes = new WeakMap<TextField, string | null>();
  #field: TextField | undefined;
  #whileOpen: AbortController | undefined;

  constructor(signal: AbortSignal) {
    this.#host.className = 'cgi-keys';
    this.#shadow.append(this.#keyboard.container);
    watchPresses(window);
    const options = { capture: true, signal };
    addEventListener('pointerdown', (event) => this.#turnOffSystemKeyboard(event), options);
    addEventListener('click', (event) => this.#onClick(event), options);
    signal.addEventListener('abort', () => this.#close());
  }

  #turnOffSystemKeyboard(event: Event): void {
    const field = fieldOf(event);
    if (!field || field.inputMode === 'none') return;
    const inputMode = field.getAttribute('inputmode');
    this.#inputModes.set(field, inputMode);
    field.inputMode = 'none';
    const restore = () => {
      if (inputMode === null) field.removeAttribute('inputmode');
      else field.inputMode = inputMode;
    };
    field.addEventListener('blur', restore, { once: true });
  }

  #onClick(event: Event): void {
    const field = fieldOf(event);
    if (!field || field === this.#field) return;
    const owner = hostOf(field.getRootNode());
    if (owner instanceof FieldElement) return owner.showKeyboard();
    // Everything outside a modal dialog is inert.
    const modal = event
      .composedPath()
      .find((target): target is Element => target instanceof Element && target.matches(':modal'));
    this.#open(field, modal ?? document.body);
  }

  #open(field: TextField, parent: Element): void {
    this.#close();
    this.#field = field;
    parent.append(this.#host);
    adoptStyles(this.#shadow, baseStyles, popupStyles, keyboardStyles, hostStyles);
    this.#keyboard.open(field, this.#layoutFor(field));
    this.#whileOpen = new AbortController();
    const { signal } = this.#whileOpen;
    const textAtStart = field.value;
    const onKey = (event: Event) => this.#onKey(event as KeyboardEvent, field, textAtStart);
    field.addEventListener('keydown', onKey, { signal });
    // The field stays the active element when only the window loses focus.
    field.addEventListener('blur', () => isFocused(field) || this.#close(), { signal });
    // A field that is removed or hidden may get no `blur`.
    const sizes = new ResizeObserver(() => field.checkVisibility() || this.#close());
    sizes.observe(field);
    signal.addEventListener('abort', () => sizes.disconnect());
  }

  #onKey(event: KeyboardEvent, field: TextField, textAtStart: string): void {
    if (event.isComposing) return;
    if (event.key === 'Escape') {
      // One Escape closes the keys, and not also the pop-up around the field.
      event.preventDefault();
      replaceText(field, textAtStart);
      this.#close();
    } else if (event.key === 'Enter' && field instanceof HTMLInputElement) this.#close();
  }

  #layoutFor(field: TextField): KeyLayout {
    const lang = languageOf(field);
    // A number field of any language takes a point.
    if (field.type === 'number') return keypadLayout(['.']);
    const isNumeric = /^(numeric|decimal)$/i.test(this.#inputModes.get(field) ?? '');
    return isNumeric ? keypadLayout([decimalMark(lang)]) : keyboardLayout(lang);
  }

  #close(): void {
    this.#whileOpen?.abort();
    this.#keyboard.close();
    this.#host.remove();
    this.#field = undefined;
  }
}

const users = new Set<object>();
let listeners: AbortController | undefined;

/** Opens on-screen keys for any text field that the operator touches, until the returned function is called. */
export function usePageKeyboard(): Cancel {
  const user = {};
  if (!users.size) {
    listeners = new AbortController();
    new PageKeyboard(listeners.signal);
  }
  users.add(user);
  return () => {
    if (users.delete(user) && !users.size) listeners?.abort();
  };
}
