import { html, type TemplateResult } from 'lit';
import type { Say } from '../../../kit/panel/say.js';

export const KEYPAD_STYLES = `
.keys { display: grid; grid-template-columns: repeat(4, 60px); gap: 6px; direction: ltr }
.keys button { height: 52px; padding: 0; font-size: 18px }
.keys :is([data-key='Cancel'], [data-key='Enter']) { font-size: 13px }
.keys [data-key='Enter'] { grid-row: span 2; height: auto; border-color: var(--_value); background: var(--_value); color: var(--_surface) }
.limits { unicode-bidi: plaintext; padding-bottom: 6px; text-align: center }`;

const NAMES: Record<string, string> = { '⌫': 'Backspace', '±': 'Change sign' };

/** The text after one of the keypad's keys. The first digit replaces what is shown, as on a calculator. */
export function afterKey(key: string, typed: string | undefined, shown: string): string {
  const text = typed ?? shown;
  if (key === '⌫') return text.slice(0, -1);
  if (key === '±') return /^[−-]/.test(text) ? text.slice(1) : `-${text}`;
  return (typed ?? '') + key;
}

/** It never takes the focus, which stays in the field. */
export function keypad(
  mark: string,
  limits: string,
  onKey: (key: string) => void,
  say: Say,
): TemplateResult {
  const keys = `7 8 9 ⌫ 4 5 6 Cancel 1 2 3 Enter ± 0 ${mark}`.split(' ');
  return html`<div
    popover="manual"
    part="popup"
    role="group"
    aria-label=${say('Keypad')}
    @mousedown=${(event: Event) => event.preventDefault()}
  >
    <p class="limits muted">${limits}</p>
    <div class="keys">
      ${keys.map((key) => html`<button type="button" tabindex="-1" data-key=${key} aria-label=${say(NAMES[key] ?? key)} @click=${() => onKey(key)}>${say(key)}</button>`)}
    </div>
  </div>`;
}
