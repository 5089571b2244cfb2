import { html, type TemplateResult } from 'lit';
import { localize } from '../../i18n/message.js';

/** The accessible names of the keys that show a symbol. */
const KEY_NAMES: Record<string, string> = { '⌫': 'Backspace', '±': 'Change sign' };

/** The text after a key of the keypad. The first digit replaces the shown value, as on a calculator. */
export function textAfterKey(key: string, typed: string | undefined, shown: string): string {
  const text = typed ?? shown;
  if (key === '⌫') return text.slice(0, -1);
  if (key === '±') return /^[−-]/.test(text) ? text.slice(1) : `-${text}`;
  return (typed ?? '') + key;
}

/** The keypad never takes the focus, which stays in the field. */
export function renderKeypad(
  limits: string,
  separators: readonly string[],
  lang: string | undefined,
  onKey: (key: string) => void,
): TemplateResult {
  const keys = [...'7 8 9 ⌫ 4 5 6 Cancel 1 2 3 Enter ± 0'.split(' '), ...separators];
  const renderKey = (key: string) =>
    html`<button
      type="button"
      tabindex="-1"
      data-key=${key}
      aria-label=${localize(KEY_NAMES[key] ?? key, lang)}
      @click=${() => onKey(key)}
    >
      ${localize(key, lang)}
    </button>`;
  return html`<div
    popover="manual"
    part="popup"
    role="group"
    aria-label=${localize('Keypad', lang)}
    @mousedown=${(event: Event) => event.preventDefault()}
  >
    <p class="limits muted">${limits}</p>
    <div class="keys">${keys.map(renderKey)}</div>
  </div>`;
}
