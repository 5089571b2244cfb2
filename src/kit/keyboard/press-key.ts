import type { Key } from './layouts.js';

export type TextField = HTMLInputElement | HTMLTextAreaElement;

interface PressOptions {
  readonly shiftKey: boolean;
  /** The field's text when the keys opened. */
  readonly textAtStart: string;
}

/** With two of these fields and no submit button, Enter does not submit a form. */
const BLOCKS_IMPLICIT_SUBMISSION =
  /^(text|search|url|tel|email|password|date|month|week|time|datetime-local|number)$/;

/**
 * Does to a focused field what the real key does. Listeners and behaviors get `keydown` and `keyup`, and can prevent
 * the key's default action.
 */
export function pressKey(
  field: TextField,
  key: Key,
  { shiftKey, textAtStart }: PressOptions,
): void {
  const send = (type: string) =>
    field.dispatchEvent(
      new KeyboardEvent(type, {
        key: key.key,
        code: key.key.length > 1 && !key.edit ? key.key : '',
        shiftKey,
        bubbles: true,
        composed: true,
        cancelable: true,
      }),
    );
  // A listener may have moved the focus, and editing commands go to whichever field has the focus.
  if (send('keydown') && isFocused(field)) runDefaultAction(field, key, textAtStart);
  send('keyup');
}

export const isFocused = (field: Element): boolean =>
  (field.getRootNode() as Document | ShadowRoot).activeElement === field;

/** Unlike a new `value`, an editing command obeys `maxlength`, keeps the caret in view, and fires `input`. */
function edit(field: TextField, command: 'insertText' | 'delete', text?: string): void {
  field.ownerDocument.execCommand(command, false, text);
}

/** Replaces all the text of a focused field, as if the operator had typed the new text. */
export function replaceText(field: TextField, text: string): void {
  if (text === field.value) return;
  field.select();
  edit(field, text ? 'insertText' : 'delete', text);
}

function runDefaultAction(field: TextField, { key, edit: change }: Key, textAtStart: string): void {
  if (change) replaceText(field, change(field.value));
  else if (key === 'Backspace') edit(field, 'delete');
  else if (key === 'ArrowLeft' || key === 'ArrowRight') moveCaret(field, key === 'ArrowLeft');
  else if (key === 'Enter') enter(field, textAtStart);
  else if (key !== 'Escape') edit(field, 'insertText', key);
}

function moveCaret(field: TextField, isBackward: boolean): void {
  const { selectionStart: start, selectionEnd: end, value } = field;
  if (start === null || end === null) return;
  const passed = isBackward ? [...value.slice(0, start)].at(-1) : [...value.slice(end)][0];
  const distance = start === end ? (passed?.length ?? 0) : 0;
  const position = isBackward ? start - distance : end + distance;
  field.setSelectionRange(position, position);
}

function enter(field: TextField, textAtStart: string): void {
  if (field instanceof HTMLTextAreaElement) return edit(field, 'insertText', '\n');
  if (field.value !== textAtStart) fireChange(field);
  if (field.form) submitImplicitly(field.form);
}

/** Fires `change` now. The browser would fire it again when the field loses the focus, so that event is stopped. */
function fireChange(field: TextField): void {
  const { value } = field;
  field.dispatchEvent(new Event('change', { bubbles: true }));
  if (!isFocused(field)) return;
  const listeners = new AbortController();
  const { signal } = listeners;
  const stopRepeat = (event: Event) => {
    if (event.target === field && field.value === value) event.stopImmediatePropagation();
  };
  field.getRootNode().addEventListener('change', stopRepeat, { capture: true, signal });
  for (const type of ['blur', 'input'])
    field.addEventListener(type, () => listeners.abort(), { signal });
}

/** Follows the HTML standard's implicit submission. */
function submitImplicitly(form: HTMLFormElement): void {
  const fields = [...form.elements] as HTMLInputElement[];
  const defaultButton = fields.find(
    (field) => field.matches('button, input') && field.type === 'submit',
  );
  const blocking = fields.filter(
    (field) => field.matches('input') && BLOCKS_IMPLICIT_SUBMISSION.test(field.type),
  );
  if (defaultButton) defaultButton.click();
  else if (blocking.length < 2) form.requestSubmit();
}
